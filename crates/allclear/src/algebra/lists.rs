//! Many short lists in one allocation.

use std::ops::Index;

/// Lists that lie end to end. A tiny puzzle takes longer to allocate a vector for each than to solve.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lists<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

impl<T> Lists<T> {
    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        Self { items: Vec::with_capacity(items), ends: Vec::with_capacity(lists) }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// The items of all the lists.
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    #[inline]
    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        list.into_iter().for_each(|item| self.push_item(item));
        self.end_list();
    }

    /// Adds to the list that [`end_list`](Self::end_list) will end.
    #[inline]
    pub(crate) fn push_item(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub(crate) fn end_list(&mut self) {
        self.ends.push(self.items.len());
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        (0..self.len()).map(|list| &self[list])
    }

    pub(crate) fn map<U>(self, convert: impl FnMut(T) -> U) -> Lists<U> {
        Lists { items: self.items.into_iter().map(convert).collect(), ends: self.ends }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        let start = list.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start..self.ends[list]]
    }
}

impl<T> From<Vec<Vec<T>>> for Lists<T> {
    fn from(nested: Vec<Vec<T>>) -> Self {
        let mut lists = Self::with_capacity(nested.len(), nested.iter().map(Vec::len).sum());
        for list in nested {
            lists.push(list);
        }
        lists
    }
}

//! Edge lists and adjacency lists.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use proptest::prelude::*;
use serde_json::Value;

use super::{assert_fault, flags, level};
use crate::random;

/// Each label, and then the labels of the other lights that its button changes.
fn graph(text: &str, given: &str) -> String {
    let document = serde_json::to_value(level(text, &flags(given))).unwrap();
    let label = |number: &Value| {
        document["labels"][number.as_u64().unwrap() as usize - 1].as_str().unwrap()
    };
    let describe = |(number, lights): (u64, &Value)| {
        let others: Vec<_> =
            lights.as_array().unwrap().iter().filter(|&light| light != number).map(label).collect();
        format!("{}:{}", label(&number.into()), others.join(","))
    };
    (1..).zip(document["buttons"].as_array().unwrap()).map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_vertices_are_the_names_that_occur() {
    for (text, expected) in [
        ("900000 46\n46 7", "7:46 46:7,900000 900000:46"),
        ("loft hall {}\nhall 3 {'weight': 2, 'x': 1}", "loft:hall hall:loft,3 3:hall"),
        ("loft 1 {}\n1 2 {}", "loft:1 1:loft,2 2:1"),
        ("a b\nb c", "a:b b:a,c c:b"),
        ("a - b\nb -- c # the last", "a:b b:a,c c:b"),
        ("a b 5\nb c 1\nb a 5", "a:b b:a,c c:b"),
        ("1 2 red\n1 3 blue", "1:2,3 2:1 3:1"),
        ("a a'\na' a''\n'a' b", "a:a',b a':a,a'' a'':a' b:a"),
        ("a \"#b\"\n\"#b\" \"+\"", "a:#b #b:a,+ +:#b"),
        ("a,b,\"{'weight': 2}\"\nb,c,{}", "a:b b:a,c c:b"),
        ("Source;Target\nNew York;\"Rome; IT\"", "New York:Rome; IT Rome; IT:New York"),
        ("(0, 0) (0, 1) {}", "(0, 0):(0, 1) (0, 1):(0, 0)"),
        ("1E+00 2E+00\n2.0 3", "1:2 2:1,3 3:2"),
        ("a Zo\u{e9}\nZoe\u{301} a", "a:Zo\u{e9} Zo\u{e9}:a"),
        ("a Zoe\u{301}\nZo\u{e9} a", "a:Zoe\u{301} Zoe\u{301}:a"),
        ("00 01\n01 11", "00:01 01:00,11 11:01"),
        (",source,target,weight\n0,5,6,1\n1,6,7,1", "5:6 6:5,7 7:6"),
        ("id,node1,node2\n0,a,b\n1,b,c", "a:b b:a,c c:b"),
        ("u v weight\n1 2 1\n2 3 1", "1:2 2:1,3 3:2"),
        ("1 2 1\n1 3 1", "1:2,3 2:1 3:1"),
        ("3 2 {}\n3 1 {}\n1 2 {}", "1:2,3 2:1,3 3:1,2"),
        ("c mine\np edge 4 2\nn 1 5\ne 1 3\nc more\ne 3 4", "1:3 2: 3:1,4 4:3"),
        ("My graph\np edge 3 1\ne 2 3", "1: 2:3 3:2"),
        ("source target\nloft 1\n1 2", "loft:1 1:loft,2 2:1"),
        ("Castle\n1 2", "1:2 2:1"),
        ("p ds 3 1\n2 3", "1: 2:3 3:2"),
    ] {
        assert_eq!(graph(text, "from=edges"), expected, "{text}");
    }
    assert_eq!(graph("c mine\np tw 3 1\n2 3", ""), "1: 2:3 3:2");
}

#[test]
fn an_arrow_needs_a_word_from_the_caller() {
    for from in ["from=edges", "from=adjacency"] {
        let text = "a -> b\nb <-> c";
        assert_fault(text, &flags(from), "1:1:", "`directed: yes|no`");
        assert_eq!(graph(text, &format!("{from} directed=yes")), "a:b b:c c:b");
        assert_eq!(graph(text, &format!("{from} directed=no")), "a:b b:a,c c:b");
    }
    assert_fault("a -> b\nb -- c", &flags("from=edges directed=yes"), "2:1:", "no direction");
}

#[test]
fn a_graph_that_is_called_directed_needs_a_word_from_the_caller() {
    for (text, place) in [
        ("# Directed graph: votes.txt\n1 2\n2 3", "1:3:"),
        ("% asym unweighted\n1 2\n2 3", "1:3:"),
        ("Source,Target,Type\n1,2,Directed\n2,3,Directed", "2:5:"),
    ] {
        assert_fault(text, &flags("from=edges"), place, "`directed: yes|no`");
        assert_eq!(graph(text, "from=edges directed=yes"), "1:2 2:3 3:");
    }
    assert_eq!(graph("# Undirected graph\n1 2\n2 3", "from=edges"), "1:2 2:1,3 3:2");
}

#[test]
fn the_cases_of_a_contest_are_not_merged() {
    for text in ["3 2\n1 2\n2 3\n4 3\n1 2\n2 3\n3 4", "2 1\n1 2\n5 2\n1 4\n4 5\n0 0"] {
        assert_fault(text, &flags("from=edges"), "1:1:", "`header: yes|no`");
        assert_fault(text, &flags("from=edges header=yes"), "1:1:", " follow");
    }
}

#[test]
fn a_first_line_that_could_be_either_needs_a_word_from_the_caller() {
    for (text, as_header, as_edge) in [
        ("4 1\n1 3", "1:3 2: 3:1 4:", "1:3,4 3:1 4:1"),
        ("3 1\na b", "a:b b:a 1:", "3:1 1:3 a:b b:a"),
        ("6 2\n1 2\n2 3", "1:2 2:1,3 3:2 4: 5: 6:", "1:2 2:1,3,6 3:2 6:2"),
        ("3 2\n1 2\n1 3", "1:2,3 2:1 3:1", "1:2,3 2:1,3 3:1,2"),
        (
            "person friend\nann bob",
            "ann:bob bob:ann",
            "person:friend friend:person ann:bob bob:ann",
        ),
        ("a b\nc d\ne f", "c:d d:c e:f f:e", "a:b b:a c:d d:c e:f f:e"),
        ("Graph 1\n1 2", "1:2 2:1", "Graph:1 1:Graph,2 2:1"),
    ] {
        assert_fault(text, &flags("from=edges"), "1:1:", "`header: yes|no`");
        assert_eq!(graph(text, "from=edges header=yes"), as_header);
        assert_eq!(graph(text, "from=edges header=no"), as_edge);
    }
    assert_fault("5 9\n1 3\n1 5", &flags("from=edges"), "1:1:", "`header: yes|no`");
    assert_fault("5 9\n1 3\n1 5", &flags("from=edges header=yes"), "1:1:", "cut short");
    assert_fault("6\n1 2", &flags("from=edges header=yes"), "1:1:", "and then the edges");
    assert_eq!(graph("a b\n1 2", "from=edges header=no"), "a:b b:a 1:2 2:1");
    assert_eq!(graph("3 2\n1 2 5\n2 3 7", "from=edges header=yes"), "1:2 2:1,3 3:2");
    assert_fault("source,target", &flags("from=edges"), "1:", "no ");
}

#[test]
fn an_adjacency_list_is_not_taken_for_its_first_pairs() {
    let star = "1:2,3,4 2:1 3:1 4:1";
    for (text, expected) in [
        ("1 2 3 4\n2 1\n3 1\n4 1", star),
        ("# NetworkX\n1 2 3 4\n2\n3\n4", star),
        ("1: [2, 3, 4]\n2: [1]", star),
        ("1: {2, 3, 4}\n2: {}", star),
        ("1 2 4\n2 1 3\n3 2 4\n4 3 1", "1:2,4 2:1,3 3:2,4 4:1,3"),
        ("a,b,c\nb,a\nd", "a:b,c b:a c:a d:"),
    ] {
        assert_fault(text, &flags("from=edges"), "", "`from: adjacency`");
        assert_eq!(graph(text, "from=adjacency"), expected, "{text}");
    }
    let counted = "3 2\n1 2 3\n2 1\n3 1";
    assert_fault(counted, &flags("from=adjacency"), "1:1:", "`header: yes|no`");
    assert_eq!(graph(counted, "from=adjacency header=yes"), "1:2,3 2:1 3:1");
}

#[test]
fn other_layouts_do_not_pass_for_an_adjacency_list() {
    assert_eq!(graph("0 1 0\n1 0 1\n0 1 0", "from=adjacency"), "0:1 1:0,2 2:1");
    assert_eq!(
        graph("Le Mans: a, b\na: Le Mans\nOld Town", "from=adjacency"),
        "Le Mans:a,b a:Le Mans b:Le Mans Old Town:"
    );
    assert_eq!(graph("(0, 0) (0, 1)\n(0, 1)", "from=adjacency"), "(0, 0):(0, 1) (0, 1):(0, 0)");
    assert_eq!(graph("0: 1 2\n1: 0 2\n2: 1 0", "from=adjacency"), "0:1,2 1:0,2 2:0,1");
    assert_eq!(graph("0 1 2\n1 0 2\n2 0 1", "from=adjacency"), "0:1,2 1:0,2 2:0,1");
    assert_eq!(graph("010\n101\n010", "from=adjacency"), "0:1 1:0,2 2:1");
    assert_eq!(graph("3\n0 1 0\n1 0 1\n0 1 0", "from=adjacency header=yes"), "0:1 1:0,2 2:1");
    assert_eq!(graph("0 1 0\n0 0 1\n0 0 0", "from=adjacency directed=yes"), "0:1 1:2 2:");
    for (text, given, cause) in [
        ("0 1 0\n0 0 1\n0 0 0", "", "`directed: yes|no`"),
        ("% METIS\n4 3\n2\n1 3\n2 4\n3", "", "METIS"),
        ("4 3\n2\n1 3\n2 4\n3", "header=yes", "METIS"),
        ("3 2 1\n2 5\n1 5 3 7\n2 7", "", "METIS"),
        ("a,b,c\n0,1,0\n1,0,1\n0,1,0", "", "`header"),
        ("0 10 15\n10 0 35\n15 35 0", "", "a matrix of weights"),
        ("0,2,0\n2,0,3\n0,3,0", "", "a matrix of weights"),
        ("0.0 0.5 2.0\n1.5 0.0 1.0\n2.5 3.0 0.0", "directed=yes", "a matrix of weights"),
        ("a 0 1 0\nb 1 0 1\nc 0 1 0", "", "each neighbour once"),
        ("1 2\n1 3\n2 4", "", "`from: edges`"),
        ("Castle map\nhall: loft\nloft: hall", "", "`header"),
        ("source,target\na,b\nb,c", "", "`header"),
        ("Le Mans: Old Town\nOld Town: Le Mans", "", "in quotes"),
        ("Vertex 0: 1\nVertex 1: 0", "", "as in `a: b, c`"),
        ("1:2,3\n2:1\n3:1", "header=no", "as in `a: b, c`"),
        ("a -> b, c\nb -> a", "header=no directed=yes", "as in `a: b, c`"),
        ("a -- b;\nb -- c;", "header=no", "as in `a: b, c`"),
        ("{0: [1, 2],\n 1: [0],\n 2: [0]}", "", "no brackets"),
        ("a: {b: 2}\nb: {a: 2}", "", "a line of its own"),
        ("1 {2, 3}\n2 {1}", "header=no", "only its name"),
        ("1: (2, 3)\n2: (1,)", "", "a line of its own"),
        ("a: b(3) c(4)\nb: a(3)", "", "a line of its own"),
        ("a: b, c.\nb: a, c.", "", "a line of its own"),
        ("a: b c;\nb: a c;\nc: a b;", "", "a line of its own"),
        ("a,\"b,c\"\nb,a\nc,a", "", "a line of its own"),
        ("0 1 -1\n1 0 -1", "", "a line of its own"),
        ("adj[0]: 1\nadj[1]: 0", "", "a line of its own"),
        ("a: b\nb: none", "", "the name of a vertex"),
        ("1 = 2 3\n2 = 1", "", "the name of a vertex"),
        ("a b #comment\nb a", "", "the name of a vertex"),
        ("a:\n  - b\n  - c", "", "the name of a vertex"),
    ] {
        assert_fault(text, &flags(&format!("from=adjacency {given}")), "", cause);
    }
}

#[test]
fn a_damaged_list_is_refused() {
    let too_many = (0..20_000)
        .fold(String::new(), |text, vertex| text + &format!("{vertex} {} {{}}\n", vertex + 1));
    for (text, place, cause) in [
        ("p edge 3 3\ne 1 2", "1:1:", "cut short"),
        ("p edge 10 4\ne 1 2\ne 2 3", "1:1:", "cut short"),
        ("p htd 5 2\n1 1 2 3\n2 2 3 4", "1:1:", "no plain graph"),
        ("p tw 5 1\n1 2 3", "2:1:", "an edge such as"),
        ("id,first,second\n0,1,2\n1,2,3", "1:1:", "`source` and `target`"),
        ("source,target\nann,bob\nb\tob,dan", "3:1:", "more fields than the header"),
        ("from to weight\n1 ann bob 5", "2:1:", "more fields than the header"),
        ("0,a,b\n1,b,c", "1:1:", "a header such as"),
        ("ann knows bob\nann likes dan", "1:1:", "a header such as"),
        ("1 => 2\n1 => 3", "1:1:", "a header such as"),
        ("1 -- 2 -- 3\n1 -- 4 -- 5", "1:1:", "a header such as"),
        ("hall loft;\nloft attic;\nattic roof", "1:1:", ""),
        ("1-2\n2 3\n3 4", "1:1:", "`header"),
        ("A\nB\nC\nA B", "1:1:", "an edge such as"),
        ("01 02\n10 11\n11 12", "1:1:", "`header"),
        ("source,target\n1,2\n4,NA", "3:3:", "in quotes"),
        ("1 2\n2 3\n0 0", "3:1:", "an end mark"),
        ("% bip unweighted\n1 1\n1 2", "1:1:", "two sides"),
        ("a b\nb #c\n#c a", "2:3:", "in quotes"),
        ("a b\nb c\n{b, c}", "3:1:", "no brackets"),
        ("%%MatrixMarket matrix coordinate\n6 6 2\n3 1 1\n3 2 1", "1:1:", "Matrix Market"),
        ("0 1 0\n1 0 1\n0 1 0", "1:1:", "`from: adjacency`"),
        ("My graph\n4 1\n1 3", "1:1:", "a title above a header"),
        ("My graph\nsource target\n1 3", "1:1:", "`header"),
        ("[[0, 1], [1, 2]]", "1:", "no brackets"),
        ("e 1 2\ne 2 3", "1:1:", "`p edge 5 4`"),
        ("4 3\n1 2\n2 3\n3 4\n0 0", "1:1:", "`header"),
        ("1 2\n2 3\n-1 -1", "3:1:", "`header: no`"),
        ("a b\nb c\ngoal: off", "3:1:", "more than an edge"),
        ("Graph 1\n1 2\n\nGraph 2\n1 3", "1:1:", "`header: no`"),
        ("source,target\n1,2\nsource,target\n2,3", "3:1:", "one header"),
        ("[(1, 2), (2, 3)]", "1:1:", "no brackets"),
        ("1-2\n2-3", "1:1:", "an edge such as"),
        ("a,b\nb,a\0", "2:3:", "the name of a vertex"),
        ("p edge 3 1\ne 1 4", "2:5:", "a vertex from 1 to 3"),
        ("p edge 30000 1\ne 1 2", "1:1:", "20000 vertices"),
        (",2,0.5\n2,3,0.5", "1:1:", "the name of a vertex"),
        ("1,2\n2,,0.5", "2:3:", "the name of a vertex"),
        (&too_many, "20000:7:", "20000 vertices"),
    ] {
        assert_fault(text, &flags("from=edges"), place, cause);
    }
}

#[test]
fn an_open_neighbourhood_leaves_a_vertex_its_own_light() {
    let open = level("1 2\n2 3\n3 3 {}", &flags("from=edges neighbourhood=open header=no"));
    assert_eq!(serde_json::to_value(open).unwrap()["buttons"].to_string(), "[[2],[1,3],[2]]");
    assert_fault("01/10", &flags("neighbourhood=open"), "1:1:", "only to a graph");
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn any_graph_reads_as_itself(edges in prop::collection::btree_set((0..12_usize, 12..24_usize), 1..30), step in 1..5000_usize) {
        let vertices: BTreeSet<_> = edges.iter().flat_map(|&(from, to)| [from, to]).collect();
        let neighbours = |vertex| vertices.iter().filter(|&&other| edges.contains(&(vertex, other)) || edges.contains(&(other, vertex))).map(|other| (other * step).to_string()).collect::<Vec<_>>().join(",");
        let expected: Vec<_> = vertices.iter().map(|&vertex| format!("{}:{}", vertex * step, neighbours(vertex))).collect();
        let (mut list, mut adjacency) = (String::new(), String::new());
        for (from, to) in &edges {
            writeln!(list, "{} {}", to * step, from * step).unwrap();
        }
        for &vertex in &vertices {
            writeln!(adjacency, "{},{}", vertex * step, neighbours(vertex)).unwrap();
        }
        prop_assert_eq!(graph(&list, "from=edges header=no"), expected.join(" "));
        prop_assert_eq!(graph(&list.replace('\n', " {}\n"), "from=edges"), expected.join(" "));
        prop_assert_eq!(graph(&adjacency, "from=adjacency header=no"), expected.join(" "));
    }
}

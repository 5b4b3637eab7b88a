/* Counts the presses that light every light, by M4RI's elimination, where there is one solution.
 * It prints "singular" otherwise. M4RI is under the GPL, so this stays a program apart.
 *
 * Input: "cross N" for an N x N panel, or "switches N" and then, for each of N buttons, how many
 * lights it has and their numbers from 1. */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <string.h>

/* Leaves the solution in the last column, or returns 0. */
static int solve(mzd_t *system) {
  rci_t last = system->nrows - 1;
  return mzd_echelonize(system, 1) == system->nrows && mzd_read_bit(system, last, last);
}

/* Each row of `here` is a press as a sum of unknowns, with a constant in the last column. Chases
 * them down the panel, counts the constants, and leaves the row past the end in `here`. */
static long chase(mzd_t **here, int side) {
  mzd_t *above = mzd_init(side, (*here)->ncols);
  rci_t constant = above->ncols - 1;
  long presses = 0;
  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++) {
      presses += mzd_read_bit(*here, x, constant);
      for (int other = x > 0 ? x - 1 : 0; other <= x + 1 && other < side; other++)
        mzd_combine_even_in_place(above, x, 0, *here, other, 0);
      mzd_xor_bits(above, x, constant, 1, 1);
    }
    mzd_t *below = above;
    above = *here;
    *here = below;
  }
  mzd_free(above);
  return presses;
}

static long cross(int side) {
  mzd_t *system = mzd_init(side, side + 1), *first_row = mzd_init(side, 1);
  for (int x = 0; x < side; x++) mzd_write_bit(system, x, x, 1);
  chase(&system, side);
  if (!solve(system)) return -1;
  for (int x = 0; x < side; x++) mzd_write_bit(first_row, x, 0, mzd_read_bit(system, x, side));
  return chase(&first_row, side);
}

static long switches(int count) {
  mzd_t *system = mzd_init(count, count + 1);
  for (int button = 0, lights, light; button < count && scanf("%d", &lights) == 1; button++) {
    mzd_write_bit(system, button, count, 1);
    while (lights-- > 0 && scanf("%d", &light) == 1) mzd_xor_bits(system, light - 1, button, 1, 1);
  }
  if (!solve(system)) return -1;
  long presses = 0;
  for (int button = 0; button < count; button++) presses += mzd_read_bit(system, button, count);
  return presses;
}

int main(void) {
  char kind[16];
  int size;
  if (scanf("%15s %d", kind, &size) != 2) return 2;
  long presses = strcmp(kind, "cross") == 0 ? cross(size) : switches(size);
  if (presses < 0) puts("singular");
  else printf("%ld\n", presses);
  return 0;
}

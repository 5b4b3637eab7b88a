// Finds the highest sum of a Walsh series in each chunk. `mod.rs` explains places, buckets and rows.

const BUCKETS = {{ buckets | length }}u;
const GRAY_BITS = {{ gray_bits }}u;
const THREAD_BITS = {{ thread_bits }}u;
// A row is this many vectors of four words.
const QUADS = {{ quads }}u;

// A bit for each place, which is set where it is worth -1.
alias Signs = array<vec4<u32>, QUADS>;

struct Sizes {
    places: array<vec4<i32>, BUCKETS / 4u>,
    chunks: u32,
}

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var<storage, read> rows: array<vec4<u32>>;
// The lower 32 bits of each chunk's number, and then the upper.
@group(0) @binding(2) var<storage, read> chunks: array<vec2<u32>>;
@group(0) @binding(3) var<storage, read_write> highest: array<atomic<i32>>;

fn add_row(signs: ptr<function, Signs>, row: u32) {
    {% for quad in range(quads) %}
    (*signs)[{{ quad }}] ^= rows[row * QUADS + {{ quad }}u];
    {% endfor %}
}

// Adds a row for each bit that is set, counting from `first_row`.
fn add_rows(signs: ptr<function, Signs>, first_row: u32, bits: u32) {
    for (var left = bits; left != 0u; left &= left - 1u) {
        add_row(signs, first_row + firstTrailingBit(left));
    }
}

// The highest of the sums that differ only in the transform's bits.
fn highest_sum(signs: ptr<function, Signs>) -> i32 {
    {% for words in buckets %}
    var sum{{ loop.index0 }} = sizes.places[{{ loop.index0 // 4 }}][{{ loop.index0 % 4 }}]
        {% for word in words %} - 2 * i32(countOneBits((*signs)[{{ word // 4 }}][{{ word % 4 }}])) {% endfor %};
    {% endfor %}

    // Each stage takes the sum and the difference of the pairs that differ in one bit.
    {% for stage in range(transform_bits - 1) %}
    {% for low in range(buckets | length) if (low // 2 ** stage) is even %}
    {
        let high = sum{{ low + 2 ** stage }};
        sum{{ low + 2 ** stage }} = sum{{ low }} - high;
        sum{{ low }} += high;
    }
    {% endfor %}
    {% endfor %}

    // The last stage would give `a + b` and `a - b`, and the larger is `a + |b|`.
    {% set half = (buckets | length) // 2 %}
    var best = sum0 + abs(sum{{ half }});
    {% for low in range(1, half) %}
    best = max(best, sum{{ low }} + abs(sum{{ low + half }}));
    {% endfor %}
    return best;
}

@compute @workgroup_size({{ workgroup }})
fn scan(@builtin(global_invocation_id) id: vec3<u32>) {
    let index = id.x >> THREAD_BITS;
    if index >= sizes.chunks {
        return;
    }
    var signs: Signs;
    add_row(&signs, 0u);
    add_rows(&signs, 1u + GRAY_BITS, id.x % (1u << THREAD_BITS));
    add_rows(&signs, 1u + GRAY_BITS + THREAD_BITS, chunks[index].x);
    add_rows(&signs, 1u + GRAY_BITS + THREAD_BITS + 32u, chunks[index].y);

    // Each step of a Gray code changes one bit. The row that is added after the last step is never used.
    var best = -0x7fffffff;
    for (var step = 1u; step <= 1u << GRAY_BITS; step++) {
        best = max(best, highest_sum(&signs));
        add_row(&signs, 1u + firstTrailingBit(step));
    }
    atomicMax(&highest[index], best);
}

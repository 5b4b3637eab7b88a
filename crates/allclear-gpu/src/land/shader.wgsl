// Expands a batch of moves by one more. A thread has one move, and the batch goes through three passes:
//
//   prune   makes the move, runs plain Life to the end, and lists the move if the light cone leaves it a next one
//   keep    makes each listed move again, and stores its board
//   branch  merges equal boards, and writes the next moves
//
// Most moves end in `prune`, which works in registers alone. That is why `keep` makes its moves again.

const ROWS = {{ rows }}u;
const COLS = {{ cols }}u;
const WRAP = {{ wrap }};
// Bit `n` is set if a clean cell, or an infected one, is infected next when its 3x3 square has `n` live cells.
const CLEAN_TOTALS = {{ birth }}u;
const INFECTED_TOTALS = {{ survival }}u << 1u;
// A stored board is this many vectors of four rows.
const QUADS = {{ quads }}u;

// A row has column 0 in its lowest bit. The rows past the last are zero.
alias Board = array<u32, 4u * QUADS>;

struct Move {
    // The index of the board within its level, then five bits for the row, and five for the column.
    key: u32,
    // The index of the move that made the board.
    previous: u32,
}

struct Batch {
    first_move: u32,
    moves: u32,
    // How many moves a plan has after these.
    moves_left: u32,
    // One less than the length of each table, which is a power of two.
    slot_mask: u32,
    // Where the boards of this level start, and where the boards and the moves of the next are to go.
    boards: u32,
    next_boards: u32,
    next_moves: u32,
}

struct Counts {
    boards: atomic<u32>,
    moves: atomic<u32>,
    // One more than the index of a last move that clears its board, or 0.
    winner: atomic<u32>,
}

struct Survivor {
    index: u32,
    // Bit `3 * dy + dx` stands for the cell in row `dy` and column `dx` of the 3x3 square around the vehicle.
    directions: u32,
    slot: u32,
}

@group(0) @binding(0) var<uniform> batch: Batch;
@group(0) @binding(1) var<storage, read_write> counts: Counts;
@group(0) @binding(2) var<storage, read_write> boards: array<vec4<u32>>;
@group(0) @binding(3) var<storage, read_write> moves: array<Move>;
@group(0) @binding(4) var<storage, read_write> survivors: array<Survivor>;
// Each table keeps only the latest entry in a slot. A repeat that it misses is merely searched twice.
@group(0) @binding(5) var<storage, read_write> board_table: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> move_table: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> trace: array<atomic<u32>>;

fn row_of(key: u32) -> u32 { return (key >> 5u) & 31u; }
fn col_of(key: u32) -> u32 { return key & 31u; }

// Life.

// A full adder for each bit: the ones of the sum, and then its twos.
fn add(a: u32, b: u32, c: u32) -> vec2<u32> {
    return vec2(a ^ b ^ c, (a & b) | (c & (a ^ b)));
}

// For each cell, how many of it and the two cells next to it in its row are alive.
fn row_sum(row: u32) -> vec2<u32> {
    let around = select(0u, row, WRAP);
    return add((row << 1u) | (around >> (COLS - 1u)), row, (row >> 1u) | (around << (COLS - 1u)));
}

// The cells that would be infected next if their squares held this total. The rule is a constant, so the
// compiler drops each total that infects nothing.
fn infected_at(total: u32, row: u32) -> u32 {
    let if_infected = select(0u, row, ((INFECTED_TOTALS >> total) & 1u) != 0u);
    return if_infected | select(0u, ~row, ((CLEAN_TOTALS >> total) & 1u) != 0u);
}

// The same for a total of twice `pairs`, and one more where `odd` is set.
fn infected_near(pairs: u32, odd: u32, row: u32) -> u32 {
    return (odd & infected_at(2u * pairs + 1u, row)) | (~odd & infected_at(2u * pairs, row));
}

fn next_row(row: u32, above: vec2<u32>, own: vec2<u32>, below: vec2<u32>) -> u32 {
    let low = add(above.x, own.x, below.x);
    let high = add(above.y, own.y, below.y);
    // The total is `low.x` and twice a number of pairs, which is `low.y + high.x + 2 * high.y`.
    let none = ~(low.y | high.x);
    let one = low.y ^ high.x;
    let both = low.y & high.x;
    let next = (none & ~high.y & infected_near(0u, low.x, row))
        | (one & ~high.y & infected_near(1u, low.x, row))
        | (((both & ~high.y) | (none & high.y)) & infected_near(2u, low.x, row))
        | (one & high.y & infected_near(3u, low.x, row))
        | (both & high.y & infected_near(4u, low.x, row));
    return next & (0xffffffffu >> (32u - COLS));
}

fn life(board: Board) -> Board {
    {% for y in range(rows) %}
    let sum{{ y }} = row_sum(board[{{ y }}]);
    {% endfor %}
    let above_first = select(vec2(0u), sum{{ rows - 1 }}, WRAP);
    let below_last = select(vec2(0u), sum0, WRAP);
    var next: Board;
    {% for y in range(rows) %}
    next[{{ y }}] = next_row(
        board[{{ y }}],
        {% if loop.first %} above_first {% else %} sum{{ y - 1 }} {% endif %},
        sum{{ y }},
        {% if loop.last %} below_last {% else %} sum{{ y + 1 }} {% endif %},
    );
    {% endfor %}
    return next;
}

// The vehicle counts as a live neighbour, and its own cell stays clean.
fn board_after(key: u32) -> Board {
    let first = (batch.boards + (key >> 10u)) * QUADS;
    {% for quad in range(quads) %}
    let quad{{ quad }} = boards[first + {{ quad }}u];
    {% endfor %}
    var board: Board;
    {% for y in range(rows) %}
    let vehicle{{ y }} = select(0u, 1u << col_of(key), row_of(key) == {{ y }}u);
    board[{{ y }}] = quad{{ y // 4 }}[{{ y % 4 }}] | vehicle{{ y }};
    {% endfor %}
    board = life(board);
    {% for y in range(rows) %}
    board[{{ y }}] &= ~vehicle{{ y }};
    {% endfor %}
    return board;
}

// The light cone. A line is a row or a column, and a set of lines has a bit for each.

// The line before, at or after `line`, for an `offset` of 0, 1 or 2. Past an edge it is `len` or more.
fn beside(line: u32, offset: u32, len: u32) -> u32 {
    return select(line + offset - 1u, (line + offset + len - 1u) % len, WRAP);
}

// The lines within `radius` of `line`. Bits from `len` up may be set too.
fn within(line: u32, radius: u32, len: u32) -> u32 {
    if !WRAP {
        return (0xffffffffu << (max(line, radius) - radius)) & (0xffffffffu >> (31u - min(line + radius, 31u)));
    }
    if 2u * radius + 1u >= len {
        return 0xffffffffu;
    }
    let run = (2u << (2u * radius)) - 1u;
    let first = (line + len - radius) % len;
    return (run << first) | ((run >> 1u) >> (len - 1u - first));
}

// Whether the vehicle may go to that line, and still reach every line that plain Life leaves alive.
fn is_open(line: u32, offset: u32, len: u32, live: u32) -> bool {
    let next = beside(line, offset, len);
    return next < len && (live & ~within(next, batch.moves_left, len)) == 0u;
}

fn open_directions(key: u32, live_rows: u32, live_cols: u32) -> u32 {
    var cols = 0u;
    var rows = 0u;
    {% for offset in range(3) %}
    cols |= u32(is_open(col_of(key), {{ offset }}u, COLS, live_cols)) << {{ offset }}u;
    rows |= u32(is_open(row_of(key), {{ offset }}u, ROWS, live_rows)) << {{ 3 * offset }}u;
    {% endfor %}
    // The vehicle may not stay where it is.
    return (rows * cols) & ~(1u << 4u);
}

// The passes.

var<workgroup> group_items: atomic<u32>;
var<workgroup> group_first: u32;

{% for list in ["boards", "moves"] %}
// Claims room in a list, and gives its first index. Every thread of a workgroup must call it, and they make
// one claim together, since a claim from each would queue for the counter.
fn claim_{{ list }}(items: u32, lane: u32) -> u32 {
    let before = atomicAdd(&group_items, items);
    workgroupBarrier();
    if lane == 0u {
        group_first = atomicAdd(&counts.{{ list }}, atomicLoad(&group_items));
    }
    workgroupBarrier();
    return group_first + before;
}
{% endfor %}

// Adds a board to the trace, which the library checks against its own search. It gives `Trace::hash`.
fn add_to_trace(board: Board) -> u32 {
    var hash = batch.moves_left;
    {% for y in range(rows) %}
    hash = (hash ^ board[{{ y }}]) * {{ multiplier }}u;
    hash ^= hash >> 16u;
    {% endfor %}
    // Nearly every hash is below its bucket's, and a load costs much less than a write.
    let bucket = hash % {{ buckets }}u;
    if hash > atomicLoad(&trace[bucket]) {
        atomicMax(&trace[bucket], hash);
    }
    return hash;
}

// The directions that the light cone leaves open after a move.
fn try_move(index: u32) -> u32 {
    let key = moves[index].key;
    var board = board_after(key);
    // A cone that covers the land from any cell rules nothing out, whatever Life leaves.
    let steps = select(0u, batch.moves_left, batch.moves_left + 1u < max(ROWS, COLS));
    for (var step = 0u; step < steps; step++) {
        board = life(board);
    }
    var live_rows = 0u;
    var live_cols = 0u;
    {% for y in range(rows) %}
    live_rows |= min(board[{{ y }}], 1u) << {{ y }}u;
    live_cols |= board[{{ y }}];
    {% endfor %}
    if batch.moves_left > 0u {
        return open_directions(key, live_rows, live_cols);
    }
    add_to_trace(board);
    if live_cols == 0u {
        atomicMax(&counts.winner, index + 1u);
    }
    return 0u;
}

@compute @workgroup_size({{ workgroup }})
fn prune(@builtin(global_invocation_id) id: vec3<u32>, @builtin(local_invocation_index) lane: u32) {
    let index = batch.first_move + id.x;
    var directions = 0u;
    if id.x < batch.moves {
        directions = try_move(index);
    }
    let survivor = claim_boards(u32(directions != 0u), lane);
    if directions != 0u {
        survivors[survivor] = Survivor(index, directions, 0u);
    }
}

@compute @workgroup_size({{ workgroup }})
fn keep(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x >= atomicLoad(&counts.boards) {
        return;
    }
    let board = board_after(moves[survivors[id.x].index].key);
    let first = (batch.next_boards + id.x) * QUADS;
    {% for quad in range(quads) %}
    boards[first + {{ quad }}u] = vec4({% for y in range(4) %} board[{{ 4 * quad + y }}], {% endfor %});
    {% endfor %}

    let slot = add_to_trace(board) & batch.slot_mask;
    survivors[id.x].slot = slot;
    atomicStore(&board_table[slot], id.x);
}

// The board that holds the survivor's slot if the two are equal, or else the survivor's own.
fn merged(survivor: u32) -> u32 {
    let holder = atomicLoad(&board_table[survivors[survivor].slot]);
    if holder != survivor {
        var differences = vec4(0u);
        for (var quad = 0u; quad < QUADS; quad++) {
            let ours = boards[(batch.next_boards + survivor) * QUADS + quad];
            differences |= ours ^ boards[(batch.next_boards + holder) * QUADS + quad];
        }
        if any(differences != vec4(0u)) {
            return survivor;
        }
    }
    return holder;
}

// The key of the move from `vehicle` in one direction, on the same board.
fn moved(vehicle: u32, direction: u32) -> u32 {
    let row = beside(row_of(vehicle), direction / 3u, ROWS);
    return (vehicle & ~1023u) | (row << 5u) | beside(col_of(vehicle), direction % 3u, COLS);
}

// Whether a move goes to a clean cell, and no other thread is known to have listed it.
fn is_new_move(key: u32) -> bool {
    let row = row_of(key);
    let cells = boards[(batch.next_boards + (key >> 10u)) * QUADS + row / 4u][row % 4u];
    if ((cells >> col_of(key)) & 1u) != 0u {
        return false;
    }
    // An empty slot holds 0, so keys are stored one higher.
    let slot = ((key * {{ multiplier }}u) >> 10u) & batch.slot_mask;
    return atomicExchange(&move_table[slot], key + 1u) != key + 1u;
}

@compute @workgroup_size({{ workgroup }})
fn branch(@builtin(global_invocation_id) id: vec3<u32>, @builtin(local_invocation_index) lane: u32) {
    var previous = 0u;
    var vehicle = 0u;
    var directions = 0u;
    if id.x < atomicLoad(&counts.boards) {
        previous = survivors[id.x].index;
        vehicle = (merged(id.x) << 10u) | (moves[previous].key & 1023u);
        for (var open = survivors[id.x].directions; open != 0u; open &= open - 1u) {
            let direction = firstTrailingBit(open);
            directions |= u32(is_new_move(moved(vehicle, direction))) << direction;
        }
    }
    var next = batch.next_moves + claim_moves(countOneBits(directions), lane);
    for (; directions != 0u; directions &= directions - 1u) {
        moves[next] = Move(moved(vehicle, firstTrailingBit(directions)), previous);
        next++;
    }
}

/** Counts recent samples by category (0 to `categoryCount - 1`), in constant time and memory. */
export interface SampleWindow {
  add(category: number, nowMs: number): void;
  /** Returns the count of each category. The array is reused, so read it immediately. */
  getCounts(nowMs: number): Uint32Array;
}

const SLICE_COUNT = 20;

/** The samples of the last `windowMs`. They expire a twentieth at a time, on use, so no timer runs. */
export class TimeWindow implements SampleWindow {
  readonly #sliceMs: number;
  readonly #totals: Uint32Array;
  readonly #slices: Uint32Array;
  #newestSlice = 0;

  constructor(windowMs: number, categoryCount: number) {
    this.#sliceMs = windowMs / SLICE_COUNT;
    this.#totals = new Uint32Array(categoryCount);
    this.#slices = new Uint32Array(SLICE_COUNT * categoryCount);
  }

  add(category: number, nowMs: number): void {
    this.#advance(nowMs);
    addToCount(this.#slices, this.#getOffset(this.#newestSlice) + category, 1);
    addToCount(this.#totals, category, 1);
  }

  getCounts(nowMs: number): Uint32Array {
    this.#advance(nowMs);
    return this.#totals;
  }

  #advance(nowMs: number): void {
    const current = Math.floor(nowMs / this.#sliceMs);
    for (let slice = Math.max(this.#newestSlice, current - SLICE_COUNT) + 1; slice <= current; slice++) {
      const offset = this.#getOffset(slice);
      const expired = this.#slices.subarray(offset, offset + this.#totals.length);
      for (const [category, count] of expired.entries()) addToCount(this.#totals, category, -count);
      expired.fill(0);
      this.#newestSlice = slice;
    }
  }

  #getOffset(slice: number): number {
    return (slice % SLICE_COUNT) * this.#totals.length;
  }
}

/** The last `size` samples, however old. */
export class CountWindow implements SampleWindow {
  readonly #size: number;
  readonly #totals: Uint32Array;
  readonly #ring: number[] = [];
  #nextIndex = 0;

  constructor(size: number, categoryCount: number) {
    this.#size = size;
    this.#totals = new Uint32Array(categoryCount);
  }

  add(category: number): void {
    const oldest = this.#ring[this.#nextIndex];
    if (oldest !== undefined) addToCount(this.#totals, oldest, -1);
    this.#ring[this.#nextIndex] = category;
    addToCount(this.#totals, category, 1);
    this.#nextIndex = (this.#nextIndex + 1) % this.#size;
  }

  getCounts(): Uint32Array {
    return this.#totals;
  }
}

function addToCount(counts: Uint32Array, index: number, delta: number): void {
  counts[index] = (counts[index] ?? 0) + delta;
}

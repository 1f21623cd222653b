import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Weights<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export interface Random {
  /** Returns an integer from `min` to `max`, inclusive. */
  drawInteger(min: number, max: number): number;
  drawBoolean(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  pickWeighted<Name extends string>(weights: Weights<Name>): Name;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function createSeededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, consecutive seeds would start with nearly equal numbers.
  generator.jump();
  const drawFraction = (): number => uniformFloat64(generator);
  const drawInteger = (min: number, max: number): number => uniformInt(generator, min, max);

  return {
    drawInteger,
    drawBoolean: (probability) => drawFraction() < probability,
    pick: <Item>(items: readonly Item[]) => items[drawInteger(0, items.length - 1)] as Item,
    pickWeighted<Name extends string>(weights: Weights<Name>) {
      const entries = Object.entries(weights) as [Name, number][];
      let remainingWeight = drawFraction() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [name, weight] of entries) {
        if (remainingWeight < weight) return name;
        remainingWeight -= weight;
      }
      throw new Error('At least one weight must be above zero.');
    },
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: drawFraction() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

import { type Document, isMap, isNode, isScalar, isSeq, type Pair, visit, type YAMLMap } from 'yaml';
import { normalizeName } from '../text.ts';
import { foldSetting } from './kinds.ts';
import type { Path } from './shape.ts';

/** Where things stand in a charter's text, so that each fault can name its line. */

const pairsByKey = new WeakMap<YAMLMap, Map<string, Pair>>();

/** A map's pair under a key as it was typed or, failing that, as a setting is spelt. */
function pairAt(map: YAMLMap, key: string): Pair | undefined {
  let pairs = pairsByKey.get(map);
  if (!pairs) {
    const loose = map.items.map((pair) => [foldSetting(String(pair.key)), pair] as const).reverse();
    pairs = new Map([...loose, ...map.items.map((pair) => [String(pair.key), pair] as const)]);
    pairsByKey.set(map, pairs);
  }
  return pairs.get(key) ?? pairs.get(foldSetting(key));
}

/** Where the text has a path, or as much of it as is there. */
export function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    let marker: unknown;
    if (isMap(node) && typeof step === 'string') {
      const pair = pairAt(node, step);
      marker = pair?.key;
      node = pair?.value;
    } else if (isSeq(node)) {
      node = node.items[Number(step)];
      marker = node;
    }
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

export function offsetOfLostAlias(document: Document): number {
  const anchors = new Set<string | undefined>();
  let offset = 0;
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (anchors.has(source)) return undefined;
      offset = range?.[0] ?? 0;
      return visit.BREAK;
    },
  });
  return offset;
}

export function repeatedKeys(document: Document): { path: Path; offset: number }[] {
  const repeats: { path: Path; offset: number }[] = [];
  const search = (node: unknown, path: Path): void => {
    if (isSeq(node)) for (const [index, item] of node.items.entries()) search(item, [...path, index]);
    if (!isMap(node)) return;
    const seen = new Set<string>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) continue;
      const name = String(key.value);
      if (seen.has(normalizeName(name))) repeats.push({ path: [...path, name], offset: key.range?.[0] ?? 0 });
      seen.add(normalizeName(name));
      search(value, [...path, name]);
    }
  };
  search(document.contents, []);
  return repeats;
}

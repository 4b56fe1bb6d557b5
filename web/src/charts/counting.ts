/** Each distinct name with its number of occurrences, in descending order of that number. */
export function countOccurrences(names: string[]): [name: string, count: number][] {
  return [...Map.groupBy(names, (name) => name)]
    .map(([name, occurrences]): [string, number] => [name, occurrences.length])
    .sort(([, a], [, b]) => b - a);
}

export interface Slice {
  offset: number;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export const SLICE = "SKIP toInteger($offset) LIMIT toInteger($limit)";

/** The studies that a reader may see, or null for all of them. */
export type Scope = string[] | null;

/** A Cypher condition on `$scope`: the node belongs to studies, and the reader may see every one. */
export function inScope(node: string): string {
  return `($scope IS NULL OR (size(${node}.studyIds) > 0 AND all(id IN ${node}.studyIds WHERE id IN $scope)))`;
}

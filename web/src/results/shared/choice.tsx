import { SegmentedControl, Select } from "@mantine/core";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";

interface ChoiceOptions<Item> {
  /** Its name in the address. */
  key: string;
  label: string;
  /** The first is the default. */
  items: readonly Item[];
  name: (item: Item) => string;
  /** By default the name. */
  title?: (item: Item) => string;
  /** A list of this width, in place of a row of buttons. */
  width?: number;
}

/** One of several items, kept in the address, and the control that chooses it. */
export function useChoice<Item>(options: ChoiceOptions<Item>): [Item, ReactNode] {
  const { key, label, items, name, title = name, width } = options;
  const [wanted, choose] = useQueryState(key);
  const item = items.find((each) => name(each) === wanted) ?? items[0];
  if (items.length < 2) return [item, null];
  const data = items.map((each) => ({ value: name(each), label: title(each) }));
  const props = {
    "aria-label": label,
    size: "xs",
    data,
    value: name(item),
    onChange: (to: string | null) => choose(to),
  };
  return [
    item,
    width ? (
      <Select key={key} {...props} w={width} searchable={items.length > 12} />
    ) : (
      <SegmentedControl key={key} {...props} />
    ),
  ];
}

import type { Page, Slice } from "@commissure/graph-db/page";
import { ArgsType, type ClassType, Field, Int, ObjectType } from "type-graphql";
import { ApiError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

@ArgsType()
export class PageArgs {
  @Field(() => Int, { description: `How many to return, at most ${LIMITS.pageSize}.` })
  first: number = 100;

  @Field(() => String, { nullable: true, description: "The `endCursor` of the page before." })
  after?: string | null;
}

@ObjectType({ description: "Where a page ends." })
class PageInfo {
  @Field(() => Boolean, { description: "Whether more follow." })
  hasNextPage!: boolean;

  @Field(() => String, { description: "Pass it as `after` to get the next page." })
  endCursor!: string;
}

export interface Connection<Item> {
  nodes: Item[];
  totalCount: number;
  pageInfo: PageInfo;
}

/** The GraphQL type `<name>Connection`, a page of `item`. */
export function connectionOf(name: string, item: () => ClassType): ClassType {
  @ObjectType(`${name}Connection`, { description: `One page of ${name} objects.` })
  class ItemConnection {
    @Field(() => [item()], { description: "This page's items." })
    nodes!: unknown[];

    @Field(() => Int, { description: "How many there are on all pages together." })
    totalCount!: number;

    @Field(() => PageInfo, { description: "Where this page ends." })
    pageInfo!: PageInfo;
  }
  return ItemConnection;
}

/** Checks the page's arguments, fetches that slice and wraps it. */
export async function paginate<Item>(
  { first, after }: PageArgs,
  fetch: (slice: Slice) => Page<Item> | Promise<Page<Item>>,
): Promise<Connection<Item>> {
  if (first < 0 || first > LIMITS.pageSize) {
    throw new ApiError(
      "BAD_USER_INPUT",
      `\`first\` must lie between 0 and ${LIMITS.pageSize}. Use \`after\` for more.`,
    );
  }
  if (after && !/^\d{1,9}$/.test(after))
    throw new ApiError("BAD_USER_INPUT", "`after` must be an `endCursor` as given.");
  const offset = Number(after ?? 0);
  const { items, total } = await fetch({ offset, limit: first });
  const end = offset + items.length;
  return { nodes: items, totalCount: total, pageInfo: { hasNextPage: end < total, endCursor: String(end) } };
}

/** For a list that is in memory already. */
export function paginateList<Item>(page: PageArgs, list: Item[]): Promise<Connection<Item>> {
  return paginate(page, ({ offset, limit }) => ({
    items: list.slice(offset, offset + limit),
    total: list.length,
  }));
}

import { GraphQLScalarType } from "graphql";

export { GraphQLJSON as Json } from "graphql-scalars";

type Packable = Float32ArrayConstructor | Int32ArrayConstructor;

function packed(name: string, Packed: Packable, description: string): GraphQLScalarType {
  return new GraphQLScalarType({
    name,
    description,
    serialize(values: unknown): string {
      const array = values instanceof Packed ? values : new Packed(values as number[]);
      return Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64");
    },
  });
}

/** A resolver returns any list or typed array of numbers for these. */
export const PackedFloats = packed(
  "PackedFloats",
  Float32Array,
  "Base64 of little-endian 32-bit floats. NaN is missing.",
);
export const PackedInts = packed("PackedInts", Int32Array, "Base64 of little-endian 32-bit signed integers.");

import * as v from "valibot";

/** Reads stored JSON. It gives `null` if the text is missing, damaged or does not fit the schema. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | null,
  reviver?: (key: string, value: unknown) => unknown,
) {
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson({ reviver }), schema),
    text,
  );
  return success ? (output as v.InferOutput<Schema>) : null;
}

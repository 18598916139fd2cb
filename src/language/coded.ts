/** Messages as plain data: a code that names a sentence in a table of words, and the parameters that fill it. */

type Sentence = string | ((params: never) => string);

/** A sentence without parameters is a plain string. */
export type Sentences = Readonly<Record<string, Sentence>>;

type NoParams = Record<string, never>;

/** Every message that a table can word. The English tables thereby define the codes and their parameters. */
export type Coded<Table extends Sentences> = {
  [Code in keyof Table]: {
    code: Code;
    params: Table[Code] extends (params: infer Params) => string ? Params : NoParams;
  };
}[keyof Table];

/** The parameters of one code as arguments of a function: none if it takes none. */
export type ParamsOf<Message extends { params: unknown }> = Message['params'] extends NoParams
  ? []
  : [params: Message['params']];

export function word<Table extends Sentences>(table: Table, { code, params }: Coded<Table>): string {
  // `Coded` pairs each code with its own parameters, but the compiler cannot follow that through the lookup.
  const sentence = table[code] as string | ((given: typeof params) => string);
  return typeof sentence === 'string' ? sentence : sentence(params);
}

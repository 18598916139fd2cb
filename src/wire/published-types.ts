/**
 * Compiles only while our request and reply fit the types that OpenAI publishes in its `openai` package.
 * Nothing imports this file, so that package reaches neither the bundle nor the library's declarations.
 */
import type {
  ChatCompletion,
  ChatCompletionCreateParamsNonStreaming,
} from 'openai/resources/chat/completions';
import type { ChatReply, ChatRequest } from './chat-completions.ts';

type ValueAt<Type, Key> = Type extends unknown ? (Key extends keyof Type ? Type[Key] : never) : never;
type KeysOf<Type> = Type extends unknown ? keyof Type : never;
type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

/** Our keys, at any depth, that the API does not have. An assignment alone would let them through. */
type UnknownKeys<Ours, Theirs> = Ours extends readonly (infer Item)[]
  ? UnknownKeys<Item, ItemOf<Theirs>>
  : Ours extends object
    ? {
        [Key in keyof Ours]-?: Key extends KeysOf<Theirs>
          ? UnknownKeys<Ours[Key], ValueAt<Theirs, Key>>
          : Key;
      }[keyof Ours]
    : never;

type Fits<Ours extends Theirs, Theirs> = UnknownKeys<Ours, Theirs>;
type None<Keys extends never> = Keys;

export type RequestFits = None<Fits<ChatRequest, ChatCompletionCreateParamsNonStreaming>>;
export type ReplyFits = None<Fits<ChatReply, ChatCompletion>>;

export { decodeBase64, encodeBase64 } from "./base64.js";
export { getOrCompute, memoize } from "./cache.js";
export { fieldsOf, isRecord, type Fields } from "./fields.js";
export { fastFlatMap, firstIndex, groupBy, mapValues } from "./lists.js";
export {
  AlgsmithError,
  catchFailure,
  ERROR_CODES,
  fail,
  ok,
  toFailure,
  unwrap,
  type ErrorCode,
  type Failure,
  type Result,
} from "./result.js";
export {
  AmountSchema,
  CountSchema,
  FieldsSchema,
  lenientObject,
  numberBetween,
  readField,
  tagged,
  type Infer,
} from "./schema.js";
export { closestTo, counted, listInWords, ordinal, quoted, truncate, withCommas } from "./text.js";
export { Shortlist } from "./shortlist.js";

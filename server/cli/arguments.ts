// Parsers for the values of arguments and options. Each throws advice for a value that it cannot read.

import { InvalidArgumentError } from "commander";
import { RECOGNITION_KINDS, type RecognitionKind } from "../../core/cases/index.js";
import type { Angle } from "../../core/picture/index.js";
import {
  COLOURS,
  MASK_NAMES,
  readHold,
  readMask,
  type Colour,
  type Hold,
  type Mask,
} from "../../core/puzzle/index.js";

/** A place in a file. Both numbers count from 1. */
export interface FileLocation {
  readonly path: string;
  readonly line: number;
  readonly column?: number;
}

const MAX_SHARDS = 10_000;

export function mask(text: string): Mask {
  return readMask(text) ?? refuse(`Use one of ${MASK_NAMES.join(", ")}, or name pieces: "UF UFR".`);
}

export function hold(text: string): Hold {
  return readHold(text) ?? refuse('Name the colours on top and in front: "yellow green".');
}

export function colours(text: string): readonly Colour[] {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [""];
  if (words.join() === "all") return COLOURS;
  const named = words.map(
    (word) =>
      COLOURS.find((colour) => word === colour || word === colour[0]) ??
      refuse(`Use "all", or some of ${COLOURS.join(", ")}.`),
  );
  return [...new Set(named)];
}

export function recognitionKind(text: string): RecognitionKind {
  return (
    RECOGNITION_KINDS.find((kind) => kind === text.toLowerCase()) ??
    refuse(`Use one of ${RECOGNITION_KINDS.join(", ")}.`)
  );
}

export function angle(text: string): Angle {
  const [, yaw, pitch] =
    /^(-?\d{1,4}(?:\.\d+)?)[, ] *(-?\d{1,4}(?:\.\d+)?)$/.exec(text) ??
    refuse("Give two angles in degrees: 35,25.");
  return { yaw: Number(yaw), pitch: Number(pitch) };
}

export function positiveInteger(text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : refuse("Give a whole number from 1 up.");
}

export function integerIn(min: number, max: number): (text: string) => number {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : refuse(`Give a whole number from ${min} to ${max}.`);
}

export function keep(text: string): number | "all" {
  if (text === "all") return text;
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : refuse('Give a whole number from 1 up, or "all".');
}

export function shard(text: string): { index: number; count: number } {
  const [index = NaN, count = NaN] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  return refuse(`Give I/N, as in 3/8, with I from 1 to N and N up to ${MAX_SHARDS}.`);
}

export function seconds(text: string): number {
  return /^(?:\d{1,6}(?:\.\d+)?|\.\d+)$/.test(text) ? Number(text) : refuse("Give a time in seconds: 0.5.");
}

export function place(text: string): FileLocation {
  const [, path, line, column] = /^(.+?):([1-9]\d*)(?::([1-9]\d*))?$/s.exec(text) ?? [];
  if (path === undefined) refuse("Give a file and a line, such as pll.alg:12.");
  return { path, line: Number(line), column: column === undefined ? undefined : Number(column) };
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

#!/usr/bin/env node
// Runs the built main.ts from V8's code cache, since compiling it takes a fifth of a small run. V8 ignores a cache that
// another release made.
import { readFileSync } from 'node:fs';
import { Module } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.js');

export const script = new Script(`(function (exports, require, __filename) {${readFileSync(filename).toString()}\n})`, {
  filename,
  cachedData: readFileSync(join(__dirname, 'main.cache')),
});

// The chunks that it loads later import from it.
const main = (require.cache[filename] = Object.assign(new Module(filename), { loaded: true }));
(script.runInThisContext() as (...scope: unknown[]) => void)(main.exports, require, filename);

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import * as core from 'mcp-headers';
import { test } from 'uvu';
import { bodyOf, KINDS, outcomeOf, runVector } from './support/run-vectors.js';
import { readVectors } from './support/vectors.js';

const files = KINDS.map(readVectors);

for (const file of files) {
  test(`${file.kind}.json fits the schema and has unique names`, () => {
    const validate = new Ajv2020({ strict: false }).compile(readVectors('schema'));
    assert.ok(validate(file), JSON.stringify(validate.errors?.slice(0, 3)));
    assert.equal(validate({ ...file, cases: [{ ...file.cases[0], expect: {} }] }), false);
    assert.equal(new Set(file.cases.map(({ name }) => name)).size, file.cases.length);
  });
  for (const vector of file.cases) {
    test(`${file.kind}: ${vector.name}`, () =>
      assert.deepEqual(runVector(core, file, vector), vector.expect));
  }
}

test('every rule id in the source has a vector and an entry in the rules page', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const unions = (read('../src/types.ts') + read('../src/schema/parse-header-annotations.ts')).match(
    /type (?:Decode|Request|Annotation)Rule =[^;]+/g,
  );
  const rules = unions.join().match(/(?<=')[a-z0-9-]+(?=')/g);
  assert.equal(rules.length, 21);
  const expected = files.flatMap(({ cases }) => cases.flatMap(({ expect }) => expect.problems ?? []));
  for (const rule of rules) {
    assert.ok(
      expected.some((problem) => problem.rule === rule),
      `no vector for ${rule}`,
    );
    assert.ok(read('../../../docs/rules.md').includes(`\`${rule}\``), `${rule} is not documented`);
  }
});

function objectOf(lines) {
  const object = {};
  for (const [name, value] of lines) object[name] = name in object ? [object[name], value].flat() : value;
  return object;
}

const PADDING = Array.from({ length: 100 }, (_, index) => [`Mcp-Param-Unused-${index}`, 'x']);

const HEADER_FORMS = {
  rawHeaders: (lines) => lines.flat(),
  'long rawHeaders': (lines) => [...PADDING.map(([name, value]) => [`X-${name}`, value]), ...lines].flat(),
  object: objectOf,
  Map: (lines) => new Map(Object.entries(objectOf(lines))),
  snapshot: (lines) => core.extractHeaders(lines),
  'snapshot through JSON': (lines) => JSON.parse(JSON.stringify(core.extractHeaders(lines))),
};

function bodyForms(vector) {
  if (vector.bodyBase64) return [bodyOf(vector)];
  const text = vector.bodyText ?? JSON.stringify(vector.body, null, 1);
  const bytes = new TextEncoder().encode(text);
  return [bodyOf(vector), text, bytes, bytes.buffer, Buffer.from(text), core.parseBody(text)];
}

const requests = readVectors('requests');

for (const [form, convert] of Object.entries(HEADER_FORMS)) {
  test(`every request vector holds for headers as ${form}, with every body form`, () => {
    for (const vector of requests.cases.filter(({ headers }) => headers)) {
      const tool = requests.tools[vector.tool];
      const validators = [(headers, body) => core.validateRequest(headers, body, tool, vector.options)];
      if (vector.tool !== 'invalid')
        validators.push(
          core.createValidator(tool ? [tool] : [], { ...vector.options, events: tool && [tool] }),
        );
      for (const validate of validators) {
        for (const body of bodyForms(vector)) {
          assert.deepEqual(outcomeOf(validate(convert(vector.headers), body)), vector.expect, vector.name);
        }
      }
    }
  });
}

test.run();

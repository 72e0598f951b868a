import { jest } from '@jest/globals';
import { paced } from '../../src/queries/paced.js';

test('steps run together until they have used their slice, and then let others in', async () => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const order = [];
  const knowledge = {};
  setImmediate(() => order.push('other'));
  const step = (name) => paced(knowledge, () => ((now += 6), order.push(name), name));
  expect(await Promise.all(['a', 'b', 'c', 'd', 'e'].map(step))).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(order).toEqual(['a', 'b', 'other', 'c', 'd', 'e']);
});

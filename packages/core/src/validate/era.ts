import type { JsonObject } from '../json/objects.js';
import { declaredVersion, FIRST_MODERN_VERSION, VERSION } from '../schema/mirrors.js';
import { type Fields, findField } from './header-input.js';

const DATE = /^[\t ]*\d{4}-\d\d-\d\d[\t ]*$/;

function hasModernBody(message: unknown): boolean {
  return declaredVersion(message) !== undefined;
}

function isModernVersion(item: string): boolean {
  return DATE.test(item) && item.trim() >= FIRST_MODERN_VERSION;
}

/** Either side's claim is enough, so that neither can be used to dodge the check. */
export function isModern(fields: Fields, message: unknown): boolean {
  if (Array.isArray(message) ? message.some(hasModernBody) : hasModernBody(message)) return true;
  // `String` joins repeated lines with commas, as a proxy may have done already.
  return String(findField(fields, VERSION)).split(',').some(isModernVersion);
}

export function isNotification({ id, method }: JsonObject): boolean {
  return id === undefined && typeof method === 'string' && method.startsWith('notifications/');
}

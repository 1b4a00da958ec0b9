export const IS_WORKER = typeof navigator === 'object' && navigator.userAgent === 'Cloudflare-Workers';

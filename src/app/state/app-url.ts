/** Where this copy of the app is served, which may be under a sub-path. */
export const APP_URL = location.origin + location.pathname;

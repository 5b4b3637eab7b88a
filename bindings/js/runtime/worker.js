/** A worker in a browser. */

import { serve } from "./serve.js";

/** A page's security policy may forbid every object URL, which must not read as a raised flag. */
const NEVER_REVOKED = URL.createObjectURL(new Blob());

/** @param {string} url */
function opens(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {string} flag */
const isRaised = (flag) => !opens(flag) && opens(NEVER_REVOKED);

self.onmessage = ({ data }) => serve(data, (message) => self.postMessage(message), isRaised);

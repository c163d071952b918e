/** Fluent Emoji has no vulture, so this one is drawn here, in the same flat style. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path fill="#6d4534" d="M8 30c-1.4 0-2-.8-2-2 0-4.2 1.7-7.8 5-10l11.5-6.5c4.5-.5 7.5 4.5 7.5 11V28c0 1.2-.8 2-2 2z"/>
<path fill="#8c5543" d="M18 28c0-5.5 2-11.2 6.5-13.5C28 15.5 30 20 30 24v4a2 2 0 0 1-4 0 2 2 0 0 1-4 0 2 2 0 0 1-4 0z"/>
<path fill="#f3eef8" d="M9.5 19a2.4 2.4 0 0 0-.5 4.4 2.5 2.5 0 0 0 3.6 2.2 2.6 2.6 0 0 0 4.4.3 2.6 2.6 0 0 0 4-1.7 2.5 2.5 0 0 0 2.3-3.7 2.5 2.5 0 0 0-.3-4.5 2.5 2.5 0 0 0-3.5-2z"/>
<path fill="#f08a8f" d="M13 12.5h5.7c-.5 2-.5 3.5.3 5.5 1.6 4.5-5.3 5.6-6.3 1.2-.5-2.2-.3-4.5.3-6.7z"/>
<path fill="#ffa8a4" d="M8 7c1-3.3 3.6-5 6.6-5 3.6 0 6.2 2.6 6.2 6.1 0 3.7-2.7 6.2-6.3 6.2L8 13z"/>
<path fill="#e39d2b" d="M4.5 11.5H12c-.3 1.5-1.4 2.4-3 2.4H6.5z"/>
<path fill="#ffc83d" d="M8.3 6.2C4.3 6.2 2 8.5 2 11.7c0 1.7.6 3.1 1.7 4.1.3-2.3 1.4-3.6 3.6-3.7l4.7-.3c0-2.6-1.3-4.7-3.7-5.6z"/>
<ellipse cx="7.3" cy="8.8" rx=".9" ry=".5" fill="#a56953"/>
<circle cx="14.2" cy="7.8" r="2.1" fill="#fff"/>
<circle cx="13.8" cy="7.9" r="1.2" fill="#212121"/>
<path stroke="#b84f5c" stroke-linecap="round" stroke-width="1.2" d="m11.6 6.3 4.9-1.2"/>
</svg>`;

export const vulture = `data:image/svg+xml,${encodeURIComponent(DRAWING)}`;

// CodeMirror looks at the page's style as it is imported, so this must be imported before it.

Object.assign(document.documentElement, { style: {} });

export {};

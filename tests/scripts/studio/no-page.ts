// Import it before the editor's parser: CodeMirror looks at the page's styles as it loads.

Object.assign(document.documentElement, { style: {} });

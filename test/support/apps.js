import { buildSync } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { TAGS } from './puzzles.js';
import { ROOT } from './site.js';

/** Bundles source that imports the package by name, as an app's own bundler would. */
export function bundleApp(contents) {
  const stdin = { contents, resolveDir: ROOT, loader: 'tsx' };
  return buildSync({ stdin, bundle: true, jsx: 'automatic', write: false }).outputFiles[0].text;
}

/** Source that mounts a single-file component on `#app`. */
export function vueApp(component) {
  const isCustomElement = (tag) => TAGS.includes(tag);
  const { descriptor } = parse(component, { templateParseOptions: { isCustomElement } });
  const options = { id: 'app', inlineTemplate: true, genDefaultAs: 'App' };
  const { content } = compileScript(descriptor, options);
  return `${content}\nimport { createApp } from 'vue';\ncreateApp(App).mount('#app');`;
}

/** Source that mounts a module's default component on `#app`. */
export const reactApp = (module) =>
  `${module.replace('export default', 'const App =')}
  import { createRoot } from 'react-dom/client';
  import { StrictMode } from 'react';
  createRoot(document.querySelector('#app')).render(<StrictMode><App /></StrictMode>);`;

// A real WordPress on loopback, from Debian's packages, with its own database in a scratch folder.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { freePort } from '../support/site.js';
import { scratchFolder } from './authors.js';

const SOURCE = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';
export const PASSWORD = 'password';

/** Starts a server, and resolves once it has printed that it is ready. */
function serve(program, values, ready, env) {
  const child = spawn(program, values, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
    detached: true,
  });
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(log)));
    child.stderr.on('data', (text) => {
      if (ready.test((log += text))) resolve({ child, log: () => log });
    });
  });
}

async function startDatabase(folder) {
  const common = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  const socket = join(folder, 'socket');
  execFileSync('mariadb-install-db', [...common, '--auth-root-authentication-method=normal']);
  const options = [...common, '--skip-networking', `--socket=${socket}`];
  const server = await serve('/usr/sbin/mariadbd', options, /ready for connections/);
  execFileSync('mariadb', ['--no-defaults', '-S', socket, '-uroot', '-e', 'create database blog']);
  return { server, socket };
}

const config = (origin, socket) => `<?php
  define('DB_NAME', 'blog');
  define('DB_USER', 'root');
  define('DB_PASSWORD', '');
  define('DB_HOST', 'localhost:${socket}');
  define('DB_CHARSET', 'utf8mb4');
  define('WP_HOME', '${origin}');
  define('WP_SITEURL', '${origin}');
  define('WP_HTTP_BLOCK_EXTERNAL', true);
  define('DISABLE_WP_CRON', true);
  define('FS_METHOD', 'direct');
  define('WP_DEBUG', true);
  define('WP_DEBUG_DISPLAY', false);
  $table_prefix = 'wp_';
  if (!defined('ABSPATH')) define('ABSPATH', __DIR__ . '/');
  require_once ABSPATH . 'wp-settings.php';`;

/** Keeps the site off the network. Cookies stand in for the Classic Editor plugin and a language pack, and an option for a plugin that closes REST. */
const MUST_USE = `<?php
  add_filter('pre_http_request', fn () => new WP_Error('offline', 'Offline.'));
  add_filter('pre_wp_mail', '__return_true');
  add_filter('pre_option_show_avatars', '__return_zero');
  add_filter('use_block_editor_for_post', fn () => empty($_COOKIE['classic']));
  add_filter('rest_authentication_errors', fn ($outcome) =>
    get_option('is_rest_closed') && !is_user_logged_in() ? new WP_Error('closed', '', ['status' => 401]) : $outcome);
  add_filter('locale', fn ($locale) => $_COOKIE['locale'] ?? $locale);`;

/** Its users are `administrator`, `editor`, `author` and `contributor`. */
export async function startWordPress() {
  const folder = scratchFolder();
  const home = join(folder, 'site');
  const { server: database, socket } = await startDatabase(folder);
  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;

  execFileSync('cp', ['-rL', SOURCE, home]);
  rmSync(join(home, 'wp-config.php'), { force: true });
  writeFileSync(join(home, 'wp-config.php'), config(origin, socket));
  mkdirSync(join(home, 'wp-content/mu-plugins'));
  writeFileSync(join(home, 'wp-content/mu-plugins/tests.php'), MUST_USE);
  const php = (code, before = '') =>
    execFileSync('php', ['-r', `${before} require '${home}/wp-load.php'; ${code}`], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
  php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Blog', 'administrator', 'administrator@example.com', false, '', '${PASSWORD}');
    foreach (['editor', 'author', 'contributor'] as $role) {
      wp_insert_user(['user_login' => $role, 'user_pass' => '${PASSWORD}', 'role' => $role]);
    }`,
    "define('WP_INSTALLING', true);",
  );
  const web = await serve('php', ['-S', address, '-t', home], /started/, {
    PHP_CLI_SERVER_WORKERS: '4',
  });

  /** Writes a file into the site's folder. */
  function put(path, content) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), content);
  }

  return {
    origin,
    php,
    version: parseFloat(php('echo $wp_version;')),
    put,
    /** Gives the rows of some SQL, each with tabs between its values. */
    sql(input) {
      const options = [
        '--no-defaults',
        '-S',
        socket,
        '-uroot',
        '-N',
        '--default-character-set=utf8mb4',
      ];
      const output = execFileSync('mariadb', [...options, 'blog'], { input, encoding: 'utf8' });
      return output.split('\n').filter(Boolean);
    },
    /** Puts the plugin's files in place and switches it on, with no visit in between. */
    addPlugin() {
      const files = unzipSync(readFileSync('dist/pastimes-wordpress.zip'));
      for (const [path, bytes] of Object.entries(files)) put(`wp-content/plugins/${path}`, bytes);
      php("update_option('active_plugins', ['pastimes/pastimes.php']);");
    },
    /** The address of scores that a page gives its first game. */
    async scoresOf(id) {
      const page = await (await fetch(`${origin}/?p=${id}`)).text();
      return / scores="(.*?)"/.exec(page)[1].replace(/&(amp|#038);/g, '&');
    },
    /** Publishes a post as the administrator, and gives its number. */
    post(content, fields = {}) {
      const post = { post_title: 'Post', post_status: 'publish', post_content: content, ...fields };
      const json = Buffer.from(JSON.stringify(post)).toString('base64');
      return php(
        `wp_set_current_user(1); echo wp_insert_post(wp_slash(json_decode(base64_decode('${json}'), true)));`,
      );
    },
    /** PHP's warnings and errors that name a file of ours. */
    faults: () => web.log().match(/PHP .*plugins\/pastimes.*/g) ?? [],
    stop: () =>
      Promise.all(
        [web, database].map(({ child }) => {
          process.kill(-child.pid, 'SIGKILL');
          return once(child, 'exit');
        }),
      ),
  };
}

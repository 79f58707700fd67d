<?php

// The tags, their attributes, and the plugin's words and scripts, all of which the build writes.

namespace Pastimes;

defined('ABSPATH') || exit;

function catalogue(): array
{
    static $catalogue;
    return $catalogue ??= wp_json_file_decode(__DIR__ . '/catalogue.json', ['associative' => true]);
}

/** In the language of the site, or of the user on an admin page. */
function messages(): array
{
    $all = catalogue()['messages'];
    $language = preg_match('/^zh_(TW|HK)/', determine_locale()) ? 'zh-hant' : strtok(determine_locale(), '_');
    return ($all[$language] ?? []) + $all['en'];
}

function message(string $key, array $values = []): string
{
    $placeholders = array_map(fn ($name) => '{' . $name . '}', array_keys($values));
    return strtr(messages()[$key], array_combine($placeholders, $values));
}

function is_game(string $tag): bool
{
    return isset(catalogue()['tags'][$tag]['fields']['scores']);
}

function game_tags(): array
{
    return array_filter(array_keys(catalogue()['tags']), __NAMESPACE__ . '\is_game');
}

function is_diagram(string $tag): bool
{
    return isset(catalogue()['tags'][$tag]['fields']['alt']);
}

/** Puts one of the plugin's own scripts at the end of the page. */
function enqueue(string $name, array $needs = []): void
{
    wp_enqueue_script("pastimes-$name", plugins_url("$name.js", __FILE__), $needs, catalogue()['version'], true);
}

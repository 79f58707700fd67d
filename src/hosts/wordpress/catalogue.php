<?php
// The tags, their attributes and the plugin's words, all of which the build writes.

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
    return ($all[strtok(determine_locale(), '_')] ?? []) + $all['en'];
}

function message(string $key, array $values = []): string
{
    $placeholders = array_map(fn ($name) => '{' . $name . '}', array_keys($values));
    return strtr(messages()[$key], array_combine($placeholders, $values));
}

<?php

// The site's settings, which are the defaults of every block and shortcode.

namespace Pastimes;

defined('ABSPATH') || exit;

const NO_SETTINGS = ['brand' => '', 'logo' => '', 'timezone' => '', 'theme' => '', 'counts' => false, 'remove' => false];

function site_settings(): array
{
    return (array) get_option('pastimes_settings', []) + NO_SETTINGS;
}

/** The attributes that a game has unless it says otherwise. */
function site_defaults(): array
{
    $chosen = array_filter(site_settings(), fn ($value): bool => is_string($value) && $value !== '');
    return $chosen + ['timezone' => wp_timezone_string()];
}

function with_defaults(string $tag, array $settings): array
{
    $defaults = array_intersect_key(site_defaults(), catalogue()['tags'][$tag]['fields']);
    if (stripos($settings['seed'] ?? '', 'daily') === false && !isset($settings['contest-closes'])) {
        unset($defaults['timezone']);
    }
    return $settings + $defaults;
}

function choices_of(string $name): array
{
    $themes = catalogue()['tags'][DEFAULT_GAME]['fields']['theme']['choices'];
    return $name === 'theme'
        ? array_combine($themes, array_map(fn (string $theme): string => message("value.$theme"), $themes))
        : array_combine(timezone_identifiers_list(), timezone_identifiers_list());
}

/** A value that cannot be read leaves the last one in place, with a message. */
function sanitize_settings($given): array
{
    $text = fn (string $name): string => is_string($given[$name] ?? null) ? trim($given[$name]) : '';
    $chosen = fn (string $name): string => isset(choices_of($name)[$text($name)]) ? $text($name) : '';
    $read = [
        'brand' => in_array(strtolower($text('brand')), catalogue()['colors'], true)
            ? strtolower($text('brand'))
            : (string) sanitize_hex_color(preg_replace('/^(?=\w)/', '#', $text('brand'))),
        // WordPress would take the first folder of a relative address for a host.
        'logo' => preg_match('~^(https?:)?/~i', $text('logo')) ? esc_url_raw($text('logo'), ['https', 'http']) : '',
        'timezone' => $chosen('timezone'),
        'theme' => $chosen('theme'),
    ];
    foreach ($read as $name => $value) {
        if ($value === '' && $text($name) !== '') {
            add_settings_error('pastimes_settings', $name, words('settings.unread', ['name' => message("setting.$name")]));
            $read[$name] = site_settings()[$name];
        }
    }
    return $read + ['counts' => !empty($given['counts']), 'remove' => !empty($given['remove'])];
}

function settings_field(string $name): void
{
    $value = site_settings()[$name];
    $named = "id=\"pastimes-$name\" name=\"pastimes_settings[$name]\"";
    if (is_bool($value)) {
        printf('<input type="checkbox" %s %s>', $named, checked($value, true, false));
    } elseif ($name === 'theme' || $name === 'timezone') {
        echo "<select $named>";
        foreach (['' => message('default')] + choices_of($name) as $each => $label) {
            printf('<option value="%s" %s>%s</option>', esc_attr($each), selected($value, $each, false), esc_html($label));
        }
        echo '</select>';
    } else {
        printf('<input type="text" class="regular-text" %s value="%s">', $named, esc_attr($value));
    }
    if ($name === 'logo') {
        echo ' <button type="button" class="button" id="pastimes-choose">' . words('settings.choose') . '</button>';
    }
}

function settings_page(): void
{
    wp_enqueue_media();
    wp_enqueue_style('wp-color-picker');
    enqueue('settings', ['wp-color-picker']);
    add_settings_section('defaults', '', '__return_null', 'pastimes');
    foreach (array_keys(NO_SETTINGS) as $name) {
        $label = words(is_bool(NO_SETTINGS[$name]) ? "settings.$name" : "setting.$name");
        $row = ['label_for' => "pastimes-$name"];
        add_settings_field($name, $label, fn () => settings_field($name), 'pastimes', 'defaults', $row);
    }
    settings_errors();
    echo '<p>' . words('settings.help') . '</p><form action="options.php" method="post">';
    settings_fields('pastimes');
    do_settings_sections('pastimes');
    submit_button();
    echo '</form>';
}

add_action('admin_init', fn () => register_setting('pastimes', 'pastimes_settings', [
    'sanitize_callback' => __NAMESPACE__ . '\sanitize_settings',
]));

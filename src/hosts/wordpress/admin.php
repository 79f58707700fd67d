<?php

// The plugin's menu. Editors reach scores and counts, and only administrators reach addresses and settings.

namespace Pastimes;

defined('ABSPATH') || exit;

const MODERATE = 'edit_others_posts';
const ADMINISTER = 'manage_options';
/** A parameter of a REST route that lists ids. */
const IDS = ['type' => 'array', 'items' => ['type' => 'integer'], 'required' => true];

/** A message, ready to stand in markup. */
function words(string $key, array $values = []): string
{
    return escape(message($key, $values));
}

/** A language may name its separator by a character reference. */
function figure(int $number): string
{
    return decode(number_format_i18n($number));
}

function game_name(string $tag): string
{
    return words(catalogue()['tags'][$tag]['title']);
}

/** The post 0 is the whole site. */
function post_link(int $id): string
{
    [$address, $title] = $id ? [get_permalink($id), get_the_title($id)] : [home_url(), get_bloginfo('name')];
    return $address ? sprintf('<a href="%s">%s</a>', esc_url($address), esc_html($title ?: "#$id")) : words('deletedPost');
}

/** Adds the script of an admin page, with what it needs to know. */
function enqueue_admin(string $name, array $setup = []): void
{
    enqueue($name, ['wp-api-fetch']);
    $json = wp_json_encode($setup + ['messages' => messages()], JSON_HEX_TAG);
    wp_add_inline_script("pastimes-$name", "window.pastimesAdmin=$json", 'before');
}

add_action('admin_menu', function (): void {
    add_menu_page('Pastimes', 'Pastimes', MODERATE, 'pastimes-entries', '', 'dashicons-games');
    $pages = ['entries' => MODERATE, 'contests' => ADMINISTER, 'counts' => MODERATE, 'settings' => ADMINISTER];
    foreach ($pages as $name => $capability) {
        $title = words("page.$name");
        $show = function () use ($name, $title): void {
            echo "<div class=\"wrap\"><h1>$title</h1>";
            (__NAMESPACE__ . "\\{$name}_page")();
            echo '</div>';
        };
        add_submenu_page('pastimes-entries', $title, $title, $capability, "pastimes-$name", $show);
    }
});

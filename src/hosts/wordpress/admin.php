<?php

// The plugin's menu. Editors reach scores and counts, and only administrators reach addresses and settings.

namespace Pastimes;

defined('ABSPATH') || exit;

const MODERATE = 'edit_others_posts';
const ADMINISTER = 'manage_options';

/** A message, ready to stand in markup. */
function words(string $key, array $values = []): string
{
    return escape(message($key, $values));
}

function game_name(string $tag): string
{
    return words(catalogue()['tags'][$tag]['title']);
}

function post_link(int $id): string
{
    return sprintf('<a href="%s">%s</a>', esc_url(get_permalink($id)), esc_html(get_the_title($id) ?: "#$id"));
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

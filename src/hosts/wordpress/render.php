<?php
// Turns the settings of a block or a shortcode into one of our tags.

namespace Pastimes;

defined('ABSPATH') || exit;

/** Values are stored with character references, which WordPress's own filters leave alone. */
function decode(string $value): string
{
    return html_entity_decode($value, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/** Later filters take a bracket for a shortcode, and a line end for a paragraph. */
function escape(string $text): string
{
    $escaped = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($escaped, ['[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;', "\r" => '']);
}

function notice(string $key, array $values = []): string
{
    return '<p class="pastimes-notice"><b>Pastimes:</b> ' . escape(message($key, $values)) . '</p>';
}

function link_to_game($post = null): string
{
    $format = '<a class="pastimes-link" href="%s">%s</a>';
    return sprintf($format, esc_url(get_permalink($post)), escape(message('play')));
}

/** `$won` is markup to show after a win. */
function render(string $game, array $settings, string $won = ''): string
{
    if (is_feed()) {
        return '<p>' . link_to_game() . '</p>';
    }
    $tags = catalogue()['tags'];
    $tag = strtolower(preg_replace('/[\s\p{Pi}\p{Pf}]/u', '', decode($game)));
    if (!isset($tags[$tag])) {
        return notice('unknownGame', ['game' => $tag, 'games' => implode(', ', array_keys($tags))]);
    }

    // A post's game is the same game on the home page, where the path differs.
    if (($settings['persist'] ?? null) === '' && get_the_ID()) {
        $settings['persist'] = 'post-' . get_current_blog_id() . '-' . get_the_ID();
    }
    $attributes = $notices = '';
    foreach (array_filter($settings, 'is_scalar') as $name => $value) {
        if (isset($tags[$tag]['fields'][$name])) {
            $attributes .= sprintf(' %s="%s"', $name, escape(decode($value)));
        } elseif (current_user_can('edit_post', get_the_ID())) {
            $notices .= notice('unknownSetting', ['game' => $tag, 'name' => $name]);
        }
    }

    wp_enqueue_script('pastimes');
    if ($won === '') {
        return "<$tag$attributes></$tag>$notices";
    }
    // Without the outer div, a paragraph around the game would end at the slot and push it out.
    $slot = '<style>' . HIDE_SECRETS . '</style><div slot="won">' . $won . '</div>';
    return "<div><$tag$attributes>$slot</$tag></div>$notices";
}

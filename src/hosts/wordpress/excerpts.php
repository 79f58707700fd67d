<?php

// A game is cut from an excerpt, so a link takes its place. The link is added where an excerpt is
// shown, since the excerpt itself is also used as plain text.

namespace Pastimes;

defined('ABSPATH') || exit;

function excerpt_link(?\WP_Post $post): string
{
    $is_due = $post && !is_single($post->ID) && !post_password_required($post) && games_in($post->post_content);
    return $is_due ? link_to_post(words('play'), $post) : '';
}

add_filter('the_excerpt_rss', fn (string $text): string => trim($text . ' ' . excerpt_link(get_post())));

// Before the excerpt is put in a paragraph.
add_filter('the_excerpt', fn (string $text): string => trim($text . ' ' . excerpt_link(get_post())), 9);

add_filter('render_block_core/post-excerpt', function (string $html, array $_, \WP_Block $block): string {
    $link = excerpt_link(get_post($block->context['postId'] ?? null));
    if ($link === '') {
        return $html;
    }
    $end = strrpos($html, '</div>');
    return substr_replace($html, "<p>$link</p>", $end === false ? strlen($html) : $end, 0);
}, 10, 3);

// WordPress would cut our shortcode out before a misspelt closing half is mended. It leaves no text anyway.
// Only WordPress's own excerpt goes on to render it. Any other caller would print what is left in.
add_filter('strip_shortcodes_tagnames', function (array $tags): array {
    $callers = array_column(debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS, 8), 'function');
    $caller = $callers[array_search('strip_shortcodes', $callers, true) + 1] ?? '';
    return $caller === 'wp_trim_excerpt' && doing_filter('get_the_excerpt') ? array_diff($tags, ['pastimes']) : $tags;
});

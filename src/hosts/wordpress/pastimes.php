<?php
/**
 * Plugin Name: Pastimes
 * Description: Minesweeper, Klondike solitaire and a bubble shooter, as a block and a shortcode.
 * Version: PACKAGE_VERSION
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

namespace Pastimes;

defined('ABSPATH') || exit;

require __DIR__ . '/catalogue.php';
require __DIR__ . '/render.php';
require __DIR__ . '/shortcode.php';

const SCRIPT = 'auto/pastimes.js';

/** A browser that has not run the script yet would show what a slot holds. */
const HIDE_SECRETS = ':not(:defined)>[slot=won]{display:none}';

add_action('init', function () {
    $version = catalogue()['version'];
    wp_register_script('pastimes', plugins_url(SCRIPT, __FILE__), [], $version);
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script('pastimes-block', plugins_url('block.js', __FILE__), $needs, $version);

    register_block_type('pastimes/game', [
        'api_version' => 3,
        'editor_script' => 'pastimes-block',
        'attributes' => [
            'game' => ['type' => 'string', 'default' => array_key_first(catalogue()['tags'])],
            'settings' => ['type' => 'object'],
        ],
        'supports' => ['html' => false, 'align' => ['wide', 'full']],
        'render_callback' => fn ($block) => sprintf(
            '<div %s>%s</div>',
            get_block_wrapper_attributes(),
            render($block['game'], $block['settings'] ?? [])
        ),
    ]);
    add_shortcode('pastimes', 'Pastimes\render_shortcode');
});

add_action('enqueue_block_editor_assets', function () {
    $setup = [
        'script' => plugins_url(SCRIPT, __FILE__) . '?ver=' . catalogue()['version'],
        'tags' => catalogue()['tags'],
        'messages' => messages(),
        'lang' => str_replace('_', '-', get_locale()),
    ];
    wp_add_inline_script('pastimes-block', 'window.pastimesSetup=' . wp_json_encode($setup), 'before');
});

// A game, being markup, is cut from an excerpt, so a link takes its place.
add_filter('get_the_excerpt', function ($excerpt, $post = null) {
    $post = get_post($post);
    $has_game = $post
        && (has_block('pastimes/game', $post) || has_shortcode($post->post_content, 'pastimes'));
    return $has_game && !is_single($post) ? trim($excerpt . ' ' . link_to_game($post)) : $excerpt;
}, 20, 2);

// This runs before WordPress filters what an Author may save.
add_filter('content_save_pre', fn ($text) => wp_slash(protect_values(wp_unslash($text))), 1);

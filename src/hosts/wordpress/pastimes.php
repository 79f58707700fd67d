<?php

/**
 * Plugin Name: Pastimes
 * Description: Minesweeper, Klondike solitaire and a bubble shooter, with a puzzle builder, leaderboards and contests.
 * Version: PACKAGE_VERSION
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

namespace Pastimes;

defined('ABSPATH') || exit;

require __DIR__ . '/admin.php';
require __DIR__ . '/catalogue.php';
require __DIR__ . '/contests.php';
require __DIR__ . '/counts.php';
require __DIR__ . '/draws.php';
require __DIR__ . '/entries.php';
require __DIR__ . '/excerpts.php';
require __DIR__ . '/offers.php';
require __DIR__ . '/pictures.php';
require __DIR__ . '/privacy.php';
require __DIR__ . '/rates.php';
require __DIR__ . '/record.php';
require __DIR__ . '/render.php';
require __DIR__ . '/scores.php';
require __DIR__ . '/settings.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/tables.php';
require __DIR__ . '/upgrade.php';

const SCRIPT = 'auto/pastimes.js';

/** A block leaves its default out of the post, so this can never change. */
const DEFAULT_GAME = 'mine-field';

register_deactivation_hook(__FILE__, fn () => wp_clear_scheduled_hook('pastimes_prune'));

add_action('init', function (): void {
    $version = catalogue()['version'];
    wp_register_script('pastimes', plugins_url(SCRIPT, __FILE__), [], $version);
    $needs = ['wp-api-fetch', 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-element'];
    wp_register_script('pastimes-block', plugins_url('block.js', __FILE__), $needs, $version);

    register_block_type('pastimes/game', [
        'api_version' => 3,
        'editor_script' => 'pastimes-block',
        'attributes' => [
            'game' => ['type' => 'string', 'default' => DEFAULT_GAME],
            'settings' => ['type' => 'object'],
            'picture' => ['type' => 'object'],
        ],
        'supports' => ['html' => false, 'align' => ['wide', 'full']],
        'render_callback' => fn (array $block): string => sprintf(
            '<div %s>%s</div>',
            get_block_wrapper_attributes(),
            render($block['game'], $block['settings'] ?? [], '', (int) ($block['picture']['id'] ?? 0))
        ),
    ]);
});

add_action('enqueue_block_editor_assets', function (): void {
    $setup = [
        'script' => plugins_url(SCRIPT, __FILE__) . '?ver=' . catalogue()['version'],
        'tags' => catalogue()['tags'],
        'messages' => messages(),
        'lang' => str_replace('_', '-', get_locale()),
        'defaults' => site_defaults(),
        'builder' => plugins_url('builder.html', __FILE__) . '?block=' . catalogue()['version'],
        'mayUpload' => current_user_can('upload_files'),
    ];
    wp_add_inline_script('pastimes-block', 'window.pastimesSetup=' . wp_json_encode($setup), 'before');
});

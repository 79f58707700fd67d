<?php

// A block uploads a picture of its game whenever that changes. Those that no saved post has used are removed.

namespace Pastimes;

defined('ABSPATH') || exit;

const UNUSED = '_pastimes_unused';

function picture(int $id, string $alt): string
{
    [$address, $width, $height] = wp_get_attachment_image_src($id, 'full') ?: [null, 0, 0];
    // It has twice the pixels that it shows. Being lazy, it is never fetched where the game hides it.
    $img = '<img loading="lazy" src="%s" width="%d" height="%d" alt="%s" style="max-width:100%%;height:auto">';
    return $address ? sprintf($img, esc_url($address), $width / 2, $height / 2, escape($alt)) : '';
}

add_action('rest_insert_attachment', function (\WP_Post $picture, \WP_REST_Request $request, bool $is_new): void {
    if ($is_new && $request['pastimes']) {
        add_post_meta($picture->ID, UNUSED, 1);
    }
}, 10, 3);

function keep_pictures(string $content): void
{
    preg_match_all('/"picture":\{"id":(\d+)/', $content, $pictures);
    foreach ($pictures[1] as $id) {
        delete_post_meta($id, UNUSED);
    }
}

add_action('save_post', fn (int $_, \WP_Post $post) => keep_pictures($post->post_content), 10, 2);
add_action('update_option_widget_block', function ($_, array $widgets): void {
    keep_pictures(implode(array_column($widgets, 'content')));
}, 10, 2);

add_action('pastimes_prune', function (): void {
    $unused = ['post_type' => 'attachment', 'meta_key' => UNUSED, 'date_query' => [['before' => '1 week ago']]];
    foreach (get_posts($unused + ['numberposts' => 200, 'fields' => 'ids']) as $id) {
        wp_delete_attachment($id, true);
    }
});

<?php

// A block uploads a picture of its game whenever that changes. Those that nothing uses are removed.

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

// WordPress lists the pictures of a post with a password to anyone, unless they are private.
add_action('rest_insert_attachment', function (\WP_Post $picture, \WP_REST_Request $request, bool $is_new): void {
    if ($is_new && $request['pastimes']) {
        add_post_meta($picture->ID, UNUSED, 1);
        wp_update_post(['ID' => $picture->ID, 'post_status' => 'private']);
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

/** Whether someone has taken the picture from the media library: as a featured image, or into a post or a widget. */
function is_used_elsewhere(int $id): bool
{
    global $wpdb;
    $name = '%' . $wpdb->esc_like(pathinfo((string) get_attached_file($id), PATHINFO_FILENAME)) . '%';
    return (bool) $wpdb->get_var($wpdb->prepare(
        "SELECT EXISTS (SELECT 1 FROM $wpdb->postmeta WHERE meta_key = '_thumbnail_id' AND meta_value = %s)
        OR EXISTS (SELECT 1 FROM $wpdb->posts WHERE post_type <> 'revision' AND post_content LIKE %s)
        OR EXISTS (SELECT 1 FROM $wpdb->options WHERE option_name = 'widget_block' AND option_value LIKE %s)",
        [$id, $name, $name]
    ));
}

add_action('pastimes_prune', function (): void {
    $unused = ['post_type' => 'attachment', 'meta_key' => UNUSED, 'date_query' => [['before' => '1 week ago']]];
    foreach (get_posts($unused + ['post_status' => ['inherit', 'private'], 'numberposts' => 200, 'fields' => 'ids']) as $id) {
        if (is_used_elsewhere($id)) {
            delete_post_meta($id, UNUSED);
        } else {
            wp_delete_attachment($id, true);
        }
    }
});

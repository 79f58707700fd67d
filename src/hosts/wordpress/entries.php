<?php

// The admin page on which editors see entries and hide them. It shows no e-mail address.

namespace Pastimes;

defined('ABSPATH') || exit;

function entries_page(): void
{
    require_once __DIR__ . '/EntriesTable.php';
    $table = new EntriesTable();
    $table->prepare_items();
    echo '<p>' . words('entries.help') . '</p><form><input type="hidden" name="page" value="pastimes-entries">';
    $table->search_box(message('entries.search'), 'pastimes');
    $table->display();
    echo '</form>';
}

add_action('admin_post_pastimes_hide', function (): void {
    $id = absint($_GET['entry'] ?? 0);
    check_admin_referer("pastimes_hide_$id");
    if (!current_user_can(MODERATE)) {
        wp_die('', '', 403);
    }
    $GLOBALS['wpdb']->update(table('entries'), ['hidden' => (int) !empty($_GET['hidden'])], ['id' => $id]);
    wp_safe_redirect(wp_get_referer() ?: admin_url('admin.php?page=pastimes-entries'));
    exit;
});

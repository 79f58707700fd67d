<?php

// The admin page on which editors see entries and hide them. It shows no e-mail address.
// Its script plays the records that nobody has checked yet.

namespace Pastimes;

defined('ABSPATH') || exit;

const CHECKED_PER_PAGE = 100;

/** Sets some columns of these entries. */
function change_entries(array $ids, string $assignments): void
{
    $list = implode(',', [0, ...array_map('absint', array_values($ids))]);
    $GLOBALS['wpdb']->query(sql("UPDATE {scores} SET $assignments WHERE id IN ($list)"));
}

function entries_page(): void
{
    require_once __DIR__ . '/EntriesTable.php';
    enqueue_admin('entries');
    $table = new EntriesTable(['plural' => 'pastimes']);
    $table->prepare_items();
    echo '<p>' . words('entries.help') . '</p><div id="pastimes-check"></div>';
    echo '<form><input type="hidden" name="page" value="pastimes-entries">';
    $table->search_box(message('entries.search'), 'pastimes');
    $table->display();
    echo '</form>';
}

// A row's link and the bulk actions both come here, before anything of the page is sent.
add_action('load-toplevel_page_pastimes-entries', function (): void {
    $states = ['hide' => 'hidden', 'show' => 'shown'];
    $action = sanitize_key($_GET['action'] ?? '');
    if (isset($states[$action]) && current_user_can(MODERATE)) {
        check_admin_referer('bulk-pastimes');
        change_entries((array) ($_GET['entry'] ?? []), "state = '$states[$action]'");
        wp_safe_redirect(wp_get_referer() ?: admin_url('admin.php?page=pastimes-entries'));
        exit;
    }
});

/** Stores what the browser has found, and gives it the next entries to check. */
function exchange_checks(\WP_REST_Request $request): \WP_REST_Response
{
    change_entries($request['passed'], 'checked = 1');
    change_entries($request['failed'], "checked = 1, state = 'failed'");
    $query = "SELECT id, record FROM {scores} WHERE checked = 0 AND state IN ('shown', 'waiting') ORDER BY id DESC LIMIT %d";
    return uncached($GLOBALS['wpdb']->get_results(sql($query, CHECKED_PER_PAGE)));
}

add_action('rest_api_init', fn () => register_rest_route('pastimes/v1', '/checks', [
    'methods' => 'POST',
    'callback' => __NAMESPACE__ . '\exchange_checks',
    'permission_callback' => fn (): bool => current_user_can(MODERATE),
    'args' => ['passed' => IDS, 'failed' => IDS],
]));

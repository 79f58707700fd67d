<?php

// Removes the e-mail addresses from each site, and all the plugin's data where its settings ask for that.
// Pictures stay in the media library.

namespace Pastimes;

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/tables.php';

function remove_data(): void
{
    global $wpdb;
    $removes_all = !empty(get_option('pastimes_settings')['remove']);
    foreach (array_intersect(existing_tables(), ['entries', ...array_keys(TABLES)]) as $name) {
        $table = "{$wpdb->prefix}pastimes_$name";
        if ($removes_all) {
            $wpdb->query("DROP TABLE $table");
        } elseif ($name === 'entrants') {
            $wpdb->query("DELETE FROM $table");
        } elseif ($name === 'entries') {
            // This site of a network has had no visit since the plugin was updated.
            $wpdb->query("UPDATE $table SET email = '', consent = NULL");
        }
    }
    if ($removes_all) {
        $wpdb->query("DELETE FROM $wpdb->postmeta WHERE meta_key LIKE '\\_pastimes\\_%'");
        delete_option('pastimes_settings');
        delete_option('pastimes_schema');
    }
}

if (is_multisite()) {
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $site) {
        switch_to_blog($site);
        remove_data();
        restore_current_blog();
    }
} else {
    remove_data();
}

<?php

// Removes the plugin's data from each site whose settings ask for that. Pictures stay in the media library.

namespace Pastimes;

defined('WP_UNINSTALL_PLUGIN') || exit;

function remove_data(): void
{
    global $wpdb;
    if (!empty(get_option('pastimes_settings')['remove'])) {
        foreach (['entries', 'counts', 'rates'] as $name) {
            $wpdb->query("DROP TABLE IF EXISTS {$wpdb->prefix}pastimes_$name");
        }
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

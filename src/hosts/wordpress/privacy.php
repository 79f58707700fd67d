<?php

// Joins WordPress's export and erasure of personal data, which find a person by e-mail address.

namespace Pastimes;

defined('ABSPATH') || exit;

const EXPORTED_PER_PAGE = 100;

function export_entries(string $email, int $page = 1): array
{
    global $wpdb;
    $entries = $wpdb->get_results(sql(
        'SELECT e.*, post_id, name, record FROM {entrants} e JOIN {scores} s ON s.id = entry_id
        WHERE email = %s ORDER BY e.id LIMIT %d, %d',
        ...[strtolower($email), ($page - 1) * EXPORTED_PER_PAGE, EXPORTED_PER_PAGE]
    ));
    // WordPress puts a value in its JSON as it is, and takes it for markup in its page.
    $field = fn (string $key, string $value): array => ['name' => message($key), 'value' => str_replace('<', '&lt;', $value)];
    $item = fn (object $entry): array => [
        'group_id' => 'pastimes',
        'group_label' => 'Pastimes',
        'item_id' => "pastimes-$entry->id",
        'data' => [
            $field('column.name', $entry->name),
            $field('column.email', $entry->email),
            $field('column.date', "$entry->created UTC"),
            $field('game', $entry->post_id ? (string) get_permalink($entry->post_id) : home_url()),
            $field('setting.contest', (string) $entry->consent),
            $field('setting.replay', $entry->record),
        ],
    ];
    return ['data' => array_map($item, $entries), 'done' => count($entries) < EXPORTED_PER_PAGE];
}

/** A draw is kept with its contest, so it stays drawn when its winner is erased. */
function erase_entries(string $email): array
{
    global $wpdb;
    $wpdb->query(sql('DELETE FROM {scores} WHERE id IN (SELECT entry_id FROM {entrants} WHERE email = %s)', strtolower($email)));
    $removed = (bool) $wpdb->delete(table('entrants'), ['email' => strtolower($email)]);
    return ['items_removed' => $removed, 'items_retained' => false, 'messages' => [], 'done' => true];
}

add_filter('wp_privacy_personal_data_exporters', fn (array $all): array => $all + [
    'pastimes' => ['exporter_friendly_name' => 'Pastimes', 'callback' => __NAMESPACE__ . '\export_entries'],
]);

add_filter('wp_privacy_personal_data_erasers', fn (array $all): array => $all + [
    'pastimes' => ['eraser_friendly_name' => 'Pastimes', 'callback' => __NAMESPACE__ . '\erase_entries'],
]);

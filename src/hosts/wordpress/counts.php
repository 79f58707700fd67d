<?php

// Starts and wins by day and game, as bare totals. Nothing is counted until the site switches it on.

namespace Pastimes;

defined('ABSPATH') || exit;

const MOST_COUNTS_PER_PERIOD = 600;
const CHART_DAYS = 30;

/** The attribute that has a game counted, along with the script that reads it. */
function counting(string $tag): string
{
    if (!site_settings()['counts'] || !is_game($tag)) {
        return '';
    }
    enqueue('counts');
    return sprintf(' data-counts="%s"', esc_url(rest_url("pastimes/v1/counts/$tag/")));
}

/** In the time zone of the daily games. */
function day_before(int $days): string
{
    return date_create("-$days days", zone_of(site_defaults()))->format('Y-m-d');
}

function add_count(\WP_REST_Request $request): \WP_REST_Response
{
    global $wpdb;
    ['game' => $tag, 'event' => $event] = $request->get_url_params();
    if (!site_settings()['counts'] || !is_game($tag)) {
        return new \WP_REST_Response(null, 404);
    }
    // A count names no reader, so those behind a proxy that hides them are spread over its share.
    if (is_too_often('count', MOST_COUNTS_PER_PERIOD, (string) wp_rand(1, READERS_PER_PROXY))) {
        return new \WP_REST_Response(null, 429);
    }
    $added = [(int) ($event === 'start'), (int) ($event === 'win')];
    $wpdb->query($wpdb->prepare(
        'INSERT INTO ' . table('counts') . ' (day, game, starts, wins) VALUES (%s, %s, %d, %d)
        ON DUPLICATE KEY UPDATE starts = starts + %d, wins = wins + %d',
        [day_before(0), $tag, ...$added, ...$added]
    ));
    return new \WP_REST_Response(null, 204);
}

function tally(int $starts, int $wins): string
{
    return words('counts.tally', ['starts' => figure($starts), 'wins' => figure($wins)]);
}

/** `$totals` has an object with `starts` and `wins` for some of the days. */
function chart(array $days, array $totals): string
{
    $most = max(1, ...array_column($totals, 'starts'), ...array_column($totals, 'wins'));
    $bar = fn (int $place, int $count, string $color): string => sprintf(
        '<rect x="%d" y="%.1F" width="16" height="%.1F" fill="%s"/>',
        20 * $place + 2,
        100 - 100 * $count / $most,
        100 * $count / $most,
        $color
    );
    $bars = '';
    foreach ($days as $place => $day) {
        [$starts, $wins] = [$totals[$day]->starts ?? 0, $totals[$day]->wins ?? 0];
        $bars .= "<g role=\"img\"><title>$day · " . tally($starts, $wins) . '</title>';
        $bars .= $bar($place, $most, '#f6f7f7') . $bar($place, $starts, '#72aee6') . $bar($place, $wins, '#0a4b78') . '</g>';
    }
    $ends = sprintf('<text x="2" y="116">%s</text><text x="598" y="116" text-anchor="end">%s</text>', $days[0], end($days));
    return "<svg viewBox=\"0 0 600 120\" direction=\"ltr\" font-size=\"12\" fill=\"#50575e\">$bars$ends</svg>";
}

function counts_page(): void
{
    global $wpdb;
    $days = array_map(__NAMESPACE__ . '\day_before', range(CHART_DAYS - 1, 0));
    echo '<p>' . words(site_settings()['counts'] ? 'counts.help' : 'counts.off', ['days' => CHART_DAYS]) . '</p>';
    foreach (game_tags() as $tag) {
        $totals = $wpdb->get_results(
            $wpdb->prepare('SELECT day, starts, wins FROM ' . table('counts') . ' WHERE game = %s AND day >= %s', $tag, $days[0]),
            OBJECT_K
        );
        if ($totals) {
            $sums = tally(array_sum(array_column($totals, 'starts')), array_sum(array_column($totals, 'wins')));
            $card = '<div class="card" style="max-width:640px"><h2>%s</h2><p>%s</p>%s</div>';
            printf($card, game_name($tag), $sums, chart($days, $totals));
        }
    }
}

add_action('rest_api_init', fn () => register_rest_route('pastimes/v1', '/counts/(?P<game>[a-z-]+)/(?P<event>start|win)', [
    'methods' => 'POST',
    'callback' => __NAMESPACE__ . '\add_count',
    'permission_callback' => '__return_true',
]));

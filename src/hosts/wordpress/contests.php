<?php

// The admin page of contests. Its script checks the records and draws, since PHP has no engine.

namespace Pastimes;

defined('ABSPATH') || exit;

const ENTRANTS_PER_PAGE = 200;

/** Each contest that has entries with an address. A post's contests for one tag are numbered from 0. */
function contests(): array
{
    $entries = table('entries');
    return $GLOBALS['wpdb']->get_results(
        "SELECT post_id, game, contest, COUNT(*) AS count FROM $entries WHERE email <> ''
        GROUP BY post_id, game, contest ORDER BY post_id DESC, contest DESC",
        ARRAY_A
    );
}

/** The settings of a post's contest for one tag, or none. An entry names no block, so only the first counts. */
function contest_of(int $id, string $tag): array
{
    return current(array_filter(scored_games(get_post($id), $tag), fn (array $game): bool => !empty($game['contest']))) ?: [];
}

/** Those of a game's settings that say which game it is. */
function rules_of(string $tag, array $settings): array
{
    $own = array_filter(catalogue()['tags'][$tag]['fields'], fn (array $field): bool => $field['isOwn']);
    $deciding = $own + array_flip(['seed', 'timezone', 'schedule', 'layout', 'src', 'level', 'time-limit']);
    $given = array_filter(array_intersect_key($settings, $deciding), fn ($value): bool => trim($value) !== '');
    return array_map(__NAMESPACE__ . '\decode', $given);
}

/** Of each contest that a post has held for a tag: its `consent` text, the day it `closes`, and the `games` that count. */
function held_contests(int $id, string $tag): array
{
    return get_post_meta($id, "_pastimes_contests_$tag", true) ?: [];
}

function has_winner(int $id, string $tag, int $number): bool
{
    global $wpdb;
    $sql = 'SELECT 1 FROM ' . table('entries') . ' WHERE post_id = %d AND game = %s AND contest = %d AND drawn = 1';
    return (bool) $wpdb->get_var($wpdb->prepare($sql, $id, $tag, $number));
}

/**
 * The number of the contest that a post offers now. Once one is over, another text starts the next, and
 * after a draw so does a later last day. Any other edit is a correction, and its entrants stay in.
 */
function contest_number(int $id, string $tag, array $settings): int
{
    $held = held_contests($id, $tag);
    $number = array_key_last($held);
    if ($number === null) {
        return 0;
    }
    ['consent' => $consent, 'closes' => $closes] = $held[$number];
    $is_reworded = $consent !== decode($settings['contest'] ?? '');
    $is_changed = $is_reworded || ($closes !== closing_day($settings) && is_contest_open($settings));
    $is_next = ($is_reworded && has_passed($closes, $settings)) || ($is_changed && has_winner($id, $tag, $number));
    return $number + (int) $is_next;
}

/** Notes a contest's terms. An entry adds the `$games` that it was for, so that no later edit can put it out of the draw. */
function keep_contest(int $id, string $tag, array $settings, array $games = []): int
{
    $held = held_contests($id, $tag);
    $number = contest_number($id, $tag, $settings);
    $games = array_values(array_unique([...$held[$number]['games'] ?? [], ...$games], SORT_REGULAR));
    $held[$number] = ['consent' => decode($settings['contest']), 'closes' => closing_day($settings), 'games' => $games];
    update_post_meta($id, "_pastimes_contests_$tag", wp_slash($held));
    return $number;
}

function follow_edit(int $id): void
{
    foreach (array_keys(catalogue()['tags']) as $tag) {
        $settings = held_contests($id, $tag) ? contest_of($id, $tag) : [];
        if ($settings) {
            keep_contest($id, $tag, $settings);
        }
    }
}

/** A contest's settings while its post offers it, and none afterwards. */
function offered_contest(int $id, string $tag, int $number): array
{
    $settings = contest_of($id, $tag);
    return $settings && contest_number($id, $tag, $settings) === $number ? $settings : [];
}

function list_entrants(\WP_REST_Request $request): \WP_REST_Response
{
    global $wpdb;
    $entries = table('entries');
    $rows = $wpdb->get_results($wpdb->prepare(
        "SELECT id, name, email, record, created, drawn FROM $entries
        WHERE post_id = %d AND game = %s AND contest = %d AND email <> '' AND (hidden = 0 OR drawn = 1)
        AND id > %d ORDER BY id LIMIT %d",
        [$request['post'], $request['game'], $request['number'], $request['after'], ENTRANTS_PER_PAGE]
    ));
    return new \WP_REST_Response($rows, 200, ['Cache-Control' => 'no-store']);
}

function mark_drawn(\WP_REST_Request $request): array
{
    $where = ['id' => $request['winner'], 'post_id' => $request['post']];
    return ['drawn' => (bool) $GLOBALS['wpdb']->update(table('entries'), ['drawn' => 1], $where)];
}

function consent_to(int $id, string $tag, int $number): string
{
    return escape(held_contests($id, $tag)[$number]['consent'] ?? '');
}

function contest_page(int $id, string $tag, int $number): void
{
    $setup = [
        'path' => "/pastimes/v1/contests/$id/$tag/$number",
        'postAddress' => get_permalink($id),
        'tag' => $tag,
        'games' => held_contests($id, $tag)[$number]['games'] ?? [],
        'messages' => messages(),
    ];
    enqueue('contest', ['wp-api-fetch']);
    wp_add_inline_script('pastimes-contest', 'window.pastimesContest=' . wp_json_encode($setup, JSON_HEX_TAG), 'before');
    printf('<h2>%s · %s</h2>', post_link($id), game_name($tag));
    printf('<p><i>%s</i></p>', consent_to($id, $tag, $number));
    if (is_contest_open(offered_contest($id, $tag, $number))) {
        echo '<div class="notice notice-warning inline"><p>' . words('contest.open') . '</p></div>';
    }
    echo '<div id="pastimes-contest"></div>';
}

function contests_page(): void
{
    $rows = '';
    foreach (contests() as ['post_id' => $id, 'game' => $tag, 'contest' => $number, 'count' => $count]) {
        if (($_GET['contest'] ?? '') === "$id-$tag-$number") {
            contest_page($id, $tag, $number);
            return;
        }
        $rows .= sprintf(
            '<tr><td>%s</td><td>%s</td><td>%s</td><td><a class="button" href="%s">%s</a></td></tr>',
            post_link($id),
            game_name($tag),
            consent_to($id, $tag, $number),
            esc_url(admin_url("admin.php?page=pastimes-contests&contest=$id-$tag-$number")),
            words('contest.entries', ['count' => number_format_i18n($count)])
        );
    }
    echo $rows ? "<table class=\"widefat striped\">$rows</table>" : '<p>' . words('contest.none') . '</p>';
}

add_action('save_post', __NAMESPACE__ . '\follow_edit');

add_action('rest_api_init', function (): void {
    $may = fn (): bool => current_user_can(ADMINISTER);
    register_rest_route('pastimes/v1', '/contests/(?P<post>\d+)/(?P<game>[a-z-]+)/(?P<number>\d+)', [
        [
            'methods' => 'GET',
            'callback' => __NAMESPACE__ . '\list_entrants',
            'permission_callback' => $may,
            'args' => ['after' => ['type' => 'integer', 'default' => 0]],
        ],
        [
            'methods' => 'POST',
            'callback' => __NAMESPACE__ . '\mark_drawn',
            'permission_callback' => $may,
            'args' => ['winner' => ['type' => 'integer', 'required' => true]],
        ],
    ]);
});

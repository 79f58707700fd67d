<?php

// Which games a post offers. Readers send no login, so this is what an entry is held against.

namespace Pastimes;

defined('ABSPATH') || exit;

const SWITCHED_ON = ['', 'on', 'true', 'yes', '1'];
const SWITCHED_OFF = ['off', 'false', 'no', '0'];

function tag_of(string $game): string
{
    return strtolower(preg_replace('/[\s\p{Pi}\p{Pf}]/u', '', decode($game)));
}

/** `$seen` holds the synced patterns that led here. */
function games_in_blocks(array $blocks, array $seen): array
{
    $games = [];
    foreach ($blocks as ['blockName' => $name, 'attrs' => $stored, 'innerBlocks' => $inner]) {
        if ($name === 'pastimes/game') {
            $games[] = [tag_of($stored['game'] ?? DEFAULT_GAME), array_filter($stored['settings'] ?? [], 'is_scalar')];
        }
        $pattern = $name === 'core/block' ? (int) ($stored['ref'] ?? 0) : 0;
        if ($pattern && !in_array($pattern, $seen, true)) {
            $content = (string) get_post_field('post_content', $pattern, 'raw');
            array_push($games, ...games_in($content, [...$seen, $pattern]));
        }
        array_push($games, ...games_in_blocks($inner, $seen));
    }
    return $games;
}

/** The tag and the settings of each block and shortcode. */
function games_in(string $content, array $seen = []): array
{
    // Every excerpt asks this, and most posts hold neither a game nor a pattern.
    if (!preg_match('/pastimes|wp:(core\/)?block\s/', $content)) {
        return [];
    }
    $games = games_in_blocks(parse_blocks($content), $seen);
    preg_match_all('/(?<!\[)\[pastimes(\s[^\]]*?)\/?\]/', $content, $shortcodes);
    foreach ($shortcodes[1] as $written) {
        $settings = shortcode_settings($written) ?? [];
        $games[] = [tag_of($settings['game'] ?? ''), $settings];
    }
    return $games;
}

/** Whether a game's scores go to this site. A contest needs them, and so switches them on. */
function is_scored(array $settings): bool
{
    if (trim($settings['replay'] ?? '') !== '') {
        return false;
    }
    return isset($settings['scores'])
        ? in_array(strtolower(trim($settings['scores'])), SWITCHED_ON, true)
        : has_contest($settings);
}

function has_contest(array $settings): bool
{
    return trim($settings['contest'] ?? '') !== '';
}

/** The games in a post's content and in its custom fields. */
function games_of(\WP_Post $post): array
{
    $games = games_in($post->post_content);
    foreach (get_post_meta($post->ID) ?: [] as $key => $values) {
        $fields = is_protected_meta($key, 'post') ? [] : preg_grep('/\[pastimes\s/', $values);
        array_push($games, ...games_in(implode("\n", $fields)));
    }
    return $games;
}

/** The settings of a post's games with one tag that keep scores here, with the site's defaults. */
function scored_games(?\WP_Post $post, string $tag): array
{
    $games = array_filter(
        $post && is_game($tag) ? games_of($post) : [],
        fn (array $game): bool => $game[0] === $tag && is_scored($game[1])
    );
    return array_map(fn (array $game): array => with_defaults($tag, $game[1]), array_values($games));
}

/** A private post has readers too. */
function is_published(\WP_Post $post): bool
{
    return is_post_type_viewable($post->post_type) && ($post->post_status === 'private' || is_post_publicly_viewable($post));
}

/** It stands in the address of a game's scores, and so shows that the reader has been let in to the page. */
function board_key(int $id): string
{
    return substr(wp_hash('pastimes ' . get_current_blog_id() . " $id"), 0, 12);
}

function is_board_key(int $id, $given): bool
{
    return is_string($given) && hash_equals(board_key($id), $given);
}

/** Whether a reader may use a post's boards for one tag. The post 0 stands for the site's templates and widgets. */
function is_offered(int $id, string $tag, $key): bool
{
    $post = $id ? get_post($id) : null;
    $is_public = $post && is_post_publicly_viewable($post) && !post_password_required($post);
    $has_game = $id ? $post && is_published($post) && scored_games($post, $tag) : is_game($tag);
    return $has_game && ($is_public || is_board_key($id, $key));
}

/** As `2027-01-31`, or `null` for a contest without an end. It is read as the game reads it. */
function closing_day(array $settings): ?string
{
    $is_date = preg_match('~^(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)$~', trim($settings['contest-closes'] ?? ''), $date);
    return $is_date ? sprintf('%d-%02d-%02d', $date[1], $date[2], $date[3]) : null;
}

/** Reads `timezone` as the game does. With `local`, a day lasts until it has ended for every reader. */
function zone_of(array $settings): \DateTimeZone
{
    $zone = strtolower(trim(decode($settings['timezone'] ?? '')));
    if (preg_match('/^(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/', $zone, $offset)) {
        return new \DateTimeZone(sprintf('%s%02d:%02d', $offset[1], $offset[2], $offset[3] ?? 0));
    }
    try {
        return new \DateTimeZone($zone === 'local' ? '-12:00' : preg_replace(['~ ?/ ?~', '/ /'], ['/', '_'], $zone));
    } catch (\Exception $unknown) {
        return wp_timezone();
    }
}

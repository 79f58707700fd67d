<?php

// How often one sender may write. Only a salted digest of the address is kept, and only for a day.

namespace Pastimes;

defined('ABSPATH') || exit;

const RATE_MINUTES = 10;
/** All the readers behind one proxy may send this many times as much as one. */
const READERS_PER_PROXY = 10;
const PRIVATE_ADDRESS = '/^(10\.|127\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|::1$|f[cd]|fe80)/';

function rate_period(): int
{
    return intdiv(time(), RATE_MINUTES * MINUTE_IN_SECONDS);
}

/** One connection has all the IPv6 addresses that share their first eight bytes. */
function network_of(string $address): string
{
    return bin2hex(substr((string) inet_pton(preg_replace('/^([\d.]+):\d+$/', '$1', $address)), 0, 8));
}

/**
 * The client and the edge that it has come by. Proxies on a private network are the site's own. The address
 * before them is sure, and any before that is only its word. Where the proxies name nobody, the reader's key has to do.
 */
function senders(string $reader): array
{
    $chain = ($_SERVER['HTTP_X_FORWARDED_FOR'] ?? '') . ',' . ($_SERVER['REMOTE_ADDR'] ?? '');
    $filtered = apply_filters('pastimes_reader_address', $_SERVER['REMOTE_ADDR'] ?? '');
    $chain = $filtered === ($_SERVER['REMOTE_ADDR'] ?? '') ? $chain : implode(',', (array) $filtered);
    $hops = preg_split('/[\s,]+/', str_replace('::ffff:', '', strtolower($chain)), -1, PREG_SPLIT_NO_EMPTY);
    $at = array_key_last(preg_grep(PRIVATE_ADDRESS, $hops, PREG_GREP_INVERT));
    if ($at === null) {
        return ["reader $reader", ''];
    }
    $edge = network_of($hops[$at]);
    return ["$edge " . network_of($hops[$at - 1] ?? ''), $edge];
}

function count_request(string $sender): int
{
    global $wpdb;
    $key = [rate_period(), substr(wp_hash(rate_period() . $sender), 0, 8)];
    $wpdb->query(sql('INSERT INTO {rates} VALUES (%d, %s, 1) ON DUPLICATE KEY UPDATE requests = requests + 1', ...$key));
    return (int) $wpdb->get_var(sql('SELECT requests FROM {rates} WHERE period = %d AND sender = %s', ...$key));
}

/** Counts a request of some kind, and gives whether the sender has now made more than `$most`. */
function is_too_often(string $kind, int $most, string $reader): bool
{
    [$client, $edge] = senders($reader);
    // One who is refused must not use up what all the others behind the same proxy share.
    return count_request("$kind $client") > $most || count_request("$kind $edge") > READERS_PER_PROXY * $most;
}

<?php

// How often one sender may write. Only a salted digest of the address is kept, and only for a day.

namespace Pastimes;

defined('ABSPATH') || exit;

const RATE_MINUTES = 10;

function rate_period(): int
{
    return intdiv(time(), RATE_MINUTES * MINUTE_IN_SECONDS);
}

/** Counts a request of some kind, and gives whether the sender has now made more than `$most`. */
function is_too_often(string $kind, int $most): bool
{
    global $wpdb;
    // Behind a proxy that hides readers' addresses, a site can name the true one through this filter.
    $address = apply_filters('pastimes_reader_address', $_SERVER['REMOTE_ADDR'] ?? '');
    // One connection has all the IPv6 addresses that share their first eight bytes.
    $bytes = substr(preg_replace('/^\0{10}\xff\xff/', '', (string) inet_pton($address)), 0, 8);
    $key = [rate_period(), substr(wp_hash($kind . rate_period() . $bytes), 0, 8)];
    $rates = table('rates');
    $wpdb->query($wpdb->prepare(
        "INSERT INTO $rates (period, sender, requests) VALUES (%d, %s, 1) ON DUPLICATE KEY UPDATE requests = requests + 1",
        $key
    ));
    return $wpdb->get_var($wpdb->prepare("SELECT requests FROM $rates WHERE period = %d AND sender = %s", $key)) > $most;
}

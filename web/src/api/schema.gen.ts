// Written by `npm run api`. Do not edit.

export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Health
         * @description Answers once the server is up. It needs no token.
         */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Campaigns
         * @description List campaigns, the last played first.
         */
        get: operations["list_campaigns"];
        put?: never;
        /**
         * Create Campaign
         * @description Create an empty campaign.
         */
        post: operations["create_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Campaign
         * @description Read a campaign.
         */
        get: operations["get_campaign"];
        put?: never;
        post?: never;
        /**
         * Delete Campaign
         * @description Delete a campaign for good.
         */
        delete: operations["delete_campaign"];
        options?: never;
        head?: never;
        /**
         * Change Campaign
         * @description Rename, describe or archive a campaign.
         */
        patch: operations["change_campaign"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/authority-settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Authority
         * @description Read whose events commit without review.
         */
        get: operations["get_authority"];
        /**
         * Set Authority
         * @description Set whose events commit without review.
         */
        put: operations["set_authority"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Campaign
         * @description Download a whole campaign as one file, with its secrets and its dice seed.
         */
        get: operations["export_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Campaign
         * @description Create a campaign from an exported file, sent as the body. A damaged file is refused whole.
         */
        post: operations["import_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fork Campaign
         * @description Copy a campaign, as it is or as it was after a turn, into a new one.
         */
        post: operations["fork_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Invites
         * @description List the links that stand, and the addresses at which other devices can reach this server.
         */
        get: operations["list_invites"];
        put?: never;
        /**
         * Create Invite
         * @description Make a link for one hero's player, or for the player screen, in place of any earlier one.
         */
        post: operations["create_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/invites/{invite_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke Invite
         * @description Revoke a link.
         */
        delete: operations["revoke_invite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/journal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Write Journal
         * @description Download a campaign as a Markdown journal.
         */
        get: operations["write_journal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/session-zero": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Session Zero
         * @description Read the table's tone, limits, difficulty and caps, and what the model has cost so far.
         */
        get: operations["get_session_zero"];
        /**
         * Set Session Zero
         * @description Replace the table's tone, limits, difficulty and caps.
         */
        put: operations["set_session_zero"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Sessions
         * @description List a campaign's sessions, oldest first.
         */
        get: operations["list_sessions"];
        put?: never;
        /**
         * Start Session
         * @description Start a session, and end the one before it.
         */
        post: operations["start_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Session
         * @description Read a session.
         */
        get: operations["get_session"];
        put?: never;
        post?: never;
        /**
         * Delete Session
         * @description Delete a session and its proposals. Its events stay in the campaign's log.
         */
        delete: operations["delete_session"];
        options?: never;
        head?: never;
        /**
         * Change Session
         * @description Rename or archive a session.
         */
        patch: operations["change_session"];
        trace?: never;
    };
    "/api/v1/rpg/rules/character-options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Character Options
         * @description List the races, the classes with their starting equipment, and the backgrounds.
         */
        get: operations["get_character_options"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rules/catalog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search Catalog
         * @description Browse or search the SRD's features, spells and items.
         */
        get: operations["search_catalog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Blueprint
         * @description See a blueprint's faults, one level's choices and the sheet so far. Nothing is stored.
         */
        post: operations["preview_blueprint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/quick-build": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Quick Build
         * @description Fill in whatever a blueprint leaves open. Nothing is stored.
         */
        post: operations["quick_build"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/roll-scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll Scores
         * @description Roll six ability scores.
         */
        post: operations["roll_scores"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/character-drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Drafts
         * @description List your drafts, the last changed first.
         */
        get: operations["list_drafts"];
        put?: never;
        /**
         * Create Draft
         * @description Keep a half-finished character.
         */
        post: operations["create_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/character-drafts/{draft_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Draft
         * @description Read a draft.
         */
        get: operations["get_draft"];
        /**
         * Save Draft
         * @description Replace a draft.
         */
        put: operations["save_draft"];
        post?: never;
        /**
         * Delete Draft
         * @description Throw a draft away.
         */
        delete: operations["delete_draft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Character
         * @description Read a character and its sheet.
         */
        get: operations["get_character"];
        put?: never;
        post?: never;
        /**
         * Delete Character
         * @description Delete your own character for good, or take a hero out of a party.
         */
        delete: operations["delete_character"];
        options?: never;
        head?: never;
        /**
         * Change Character
         * @description Rename a character, give it a player, overrule its numbers, or change its own records.
         */
        patch: operations["change_character"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Character In Campaign
         * @description Read a character and its sheet.
         */
        get: operations["get_character_in_campaign"];
        put?: never;
        post?: never;
        /**
         * Delete Character In Campaign
         * @description Delete your own character for good, or take a hero out of a party.
         */
        delete: operations["delete_character_in_campaign"];
        options?: never;
        head?: never;
        /**
         * Change Character In Campaign
         * @description Rename a character, give it a player, overrule its numbers, or change its own records.
         */
        patch: operations["change_character_in_campaign"];
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/preparation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Preparation
         * @description List the spells that a character may prepare.
         */
        get: operations["get_preparation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/preparation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Preparation In Campaign
         * @description List the spells that a character may prepare.
         */
        get: operations["get_preparation_in_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/outfit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Outfit
         * @description Equip, attune, drop and prepare spells.
         */
        post: operations["outfit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/outfit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Outfit In Campaign
         * @description Equip, attune, drop and prepare spells.
         */
        post: operations["outfit_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/trade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade
         * @description Buy, sell and pay.
         */
        post: operations["trade"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/trade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade In Campaign
         * @description Buy, sell and pay.
         */
        post: operations["trade_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant
         * @description Give or take experience, a milestone, coins, items and exhaustion.
         */
        post: operations["grant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant In Campaign
         * @description Give or take experience, a milestone, coins, items and exhaustion.
         */
        post: operations["grant_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take Rest
         * @description Take a short or a long rest.
         */
        post: operations["take_rest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/level-up/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Level Up
         * @description See the next level's choices, with the sheet before and after.
         */
        post: operations["preview_level_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/level-up/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Level Up In Campaign
         * @description See the next level's choices, with the sheet before and after.
         */
        post: operations["preview_level_up_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/level-up/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Validate Level Up
         * @description List every fault of a level-up.
         */
        post: operations["validate_level_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/level-up/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Validate Level Up In Campaign
         * @description List every fault of a level-up.
         */
        post: operations["validate_level_up_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/level-up/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply Level Up
         * @description Gain the level.
         */
        post: operations["apply_level_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/level-up/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply Level Up In Campaign
         * @description Gain the level.
         */
        post: operations["apply_level_up_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/improvement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change Improvement
         * @description Change an earlier increase or feat. The later levels are checked again.
         */
        post: operations["change_improvement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/improvement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change Improvement In Campaign
         * @description Change an earlier increase or feat. The later levels are checked again.
         */
        post: operations["change_improvement_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/plan/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Plan
         * @description See the choices of a level to come, and a plan's faults.
         */
        post: operations["preview_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/plan/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Plan In Campaign
         * @description See the choices of a level to come, and a plan's faults.
         */
        post: operations["preview_plan_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save Plan
         * @description Replace the plan for levels to come.
         */
        put: operations["save_plan"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save Plan In Campaign
         * @description Replace the plan for levels to come.
         */
        put: operations["save_plan_in_campaign"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/snapshots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Snapshots
         * @description List a character's versions, the newest first.
         */
        get: operations["list_snapshots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/snapshots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Snapshots In Campaign
         * @description List a character's versions, the newest first.
         */
        get: operations["list_snapshots_in_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/snapshots/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Character Snapshot
         * @description Read a character as it was.
         */
        get: operations["get_character_snapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/snapshots/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Character Snapshot In Campaign
         * @description Read a character as it was.
         */
        get: operations["get_character_snapshot_in_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/restore/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Restore
         * @description See the character before and after a version is restored, without restoring it.
         */
        post: operations["preview_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/restore/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Restore In Campaign
         * @description See the character before and after a version is restored, without restoring it.
         */
        post: operations["preview_restore_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore Snapshot
         * @description Make an earlier version the present one.
         */
        post: operations["restore_snapshot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore Snapshot In Campaign
         * @description Make an earlier version the present one.
         */
        post: operations["restore_snapshot_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Characters
         * @description List the characters.
         */
        get: operations["list_characters"];
        put?: never;
        /**
         * Create Character
         * @description Create a character from a blueprint. An illegal one is 422 `illegal_build`, with every rule that it breaks.
         */
        post: operations["create_character"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Characters In Campaign
         * @description List the characters.
         */
        get: operations["list_characters_in_campaign"];
        put?: never;
        /**
         * Add Hero
         * @description Copy one of your characters into the party, or add a quick build.
         */
        post: operations["add_hero"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy Character
         * @description Copy a character to your own, outside any campaign.
         */
        post: operations["copy_character"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy Character In Campaign
         * @description Copy a character to your own, outside any campaign.
         */
        post: operations["copy_character_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/{character_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Character
         * @description Get a character as a file that can be imported.
         */
        get: operations["export_character"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/characters/{character_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Character In Campaign
         * @description Get a character as a file that can be imported.
         */
        get: operations["export_character_in_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/characters/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Character
         * @description Create a character from an exported file, sent as the body.
         */
        post: operations["import_character"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/settings/client-dm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Configure Client
         * @description Make a token for an AI client to be the DM, and give the client's settings. Each request makes a new token.
         */
        post: operations["configure_client"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/client-dm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take Over From Client
         * @description Have Lanthorn's own DM run a campaign again, in place of an AI client. What the client has rolled stands.
         */
        delete: operations["take_over_from_client"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/encounters/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Table
         * @description Read who is in play, the fight if one is on, and any waiting question.
         */
        get: operations["get_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/encounters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Encounter
         * @description Start a fight, or reinforce the one that is on.
         */
        post: operations["start_encounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Move
         * @description Make a move, in or out of a fight. Rulings and monsters' moves need `rpg.sessions.manage`.
         */
        post: operations["make_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take Action
         * @description Take one of the actions on offer in a fight, with no narration.
         */
        post: operations["take_action"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer Question
         * @description Answer an offer, type in dice, or call the waiting move off.
         */
        post: operations["answer_question"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/encounters/current/npc-moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move Npcs
         * @description Play the NPCs' turns, as proposed or by the built-in tactics.
         */
        post: operations["move_npcs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set Preferences
         * @description Set a creature's always and never answers, who rolls its dice, and who plays it.
         */
        put: operations["set_preferences"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/party": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Paper Hero
         * @description Add a party member by name, armour class and hit points.
         */
        post: operations["add_paper_hero"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/party/{hero_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change Paper Hero
         * @description Change the name or the numbers of a party member who is on paper.
         */
        put: operations["change_paper_hero"];
        post?: never;
        /**
         * Remove Paper Hero
         * @description Take a party member who is on paper out of the party.
         */
        delete: operations["remove_paper_hero"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/encounters/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Encounter
         * @description See where everyone would stand, without starting the fight.
         */
        post: operations["preview_encounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/encounters/current/ground": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Redraw Ground
         * @description Replace the walls, terrain, light and picture of the fight that is on.
         */
        put: operations["redraw_ground"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rest-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Decline Rest
         * @description Turn down the rests that players have asked for. `POST /campaigns/{id}/rests` allows one.
         */
        delete: operations["decline_rest"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll At The Table
         * @description Roll dice into the campaign's log, in the open or in secret, or record physical ones.
         */
        post: operations["roll_at_the_table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/maps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Maps
         * @description List the campaign's pictures, with the room that each takes and whether a fight has used it.
         */
        get: operations["list_maps"];
        put?: never;
        /**
         * Add Map
         * @description Upload a picture to lay under the grid, as the body or as the `file` of a form.
         */
        post: operations["add_map"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/maps/{image_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Map
         * @description Download a map's picture.
         */
        get: operations["get_map"];
        put?: never;
        post?: never;
        /**
         * Delete Map
         * @description Delete a picture. One that an earlier fight used needs `even_if_used`.
         */
        delete: operations["delete_map"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/monsters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Monsters
         * @description Search your own monsters and the SRD's.
         */
        get: operations["list_monsters"];
        put?: never;
        /**
         * Create Monster
         * @description Write a monster, or copy one.
         */
        post: operations["create_monster"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/monsters/{monster_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Monster
         * @description Read a stat block.
         */
        get: operations["get_monster"];
        /**
         * Change Monster
         * @description Replace one of your own stat blocks.
         */
        put: operations["change_monster"];
        post?: never;
        /**
         * Delete Monster
         * @description Delete one of your own.
         */
        delete: operations["delete_monster"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Choices
         * @description List a creature's attacks, powers and spells, each with its legal targets or why it cannot be used.
         */
        get: operations["list_choices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/moves/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Move
         * @description See whom a move would reach, or why it would be refused.
         */
        post: operations["preview_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/moves/marks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List Marks
         * @description See whom an attack, a feature or a spell could be aimed at, and its chance against each.
         */
        post: operations["list_marks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/scopes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Scopes
         * @description List every scope, what it allows, and the roles that have it.
         */
        get: operations["list_scopes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Identity
         * @description Read who the token is and what it may do.
         */
        get: operations["get_identity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/media": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Media
         * @description List your books, the newest first.
         */
        get: operations["list_media"];
        put?: never;
        /**
         * Add Media
         * @description Upload a PDF, Markdown, text, HTML or DOCX file. It is `processing` until it has been read.
         */
        post: operations["add_media"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/media/{item_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Media
         * @description Read a book's status and progress.
         */
        get: operations["get_media"];
        put?: never;
        post?: never;
        /**
         * Delete Media
         * @description Delete a book.
         */
        delete: operations["delete_media"];
        options?: never;
        head?: never;
        /**
         * Rename Media
         * @description Rename a book.
         */
        patch: operations["rename_media"];
        trace?: never;
    };
    "/api/v1/rpg/media-collections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Collections
         * @description List your collections, the newest first.
         */
        get: operations["list_collections"];
        put?: never;
        /**
         * Create Collection
         * @description Group some of your books.
         */
        post: operations["create_collection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/media-collections/{collection_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Collection
         * @description Read a collection.
         */
        get: operations["get_collection"];
        put?: never;
        post?: never;
        /**
         * Delete Collection
         * @description Delete a collection, and keep its books.
         */
        delete: operations["delete_collection"];
        options?: never;
        head?: never;
        /**
         * Change Collection
         * @description Rename a collection, or change its books.
         */
        patch: operations["change_collection"];
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/rules/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look Up
         * @description Search the session's books and bundled rules. The mode `answer` also needs `chat.completions`.
         */
        post: operations["look_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rules/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look Up In Campaign
         * @description Search the open session's rules, or with none open those that the next session will start with.
         */
        post: operations["look_up_in_campaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/rules/passages/{snippet_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open Passage
         * @description Read a cited passage with the text around it.
         */
        get: operations["open_passage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rules/passages/{snippet_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open Passage In Campaign
         * @description Read a passage that such a search cites, with the text around it.
         */
        get: operations["open_passage_in_campaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rules-packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Campaign Packs
         * @description Read the list that the campaign's new sessions start with.
         */
        get: operations["get_campaign_packs"];
        /**
         * Set Campaign Packs
         * @description Replace that list. A session that has begun keeps its own.
         */
        put: operations["set_campaign_packs"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/rules-packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Session Packs
         * @description Read the list that a session's lookups search.
         */
        get: operations["get_session_packs"];
        /**
         * Set Session Packs
         * @description Replace that list. What the open session detaches or makes secret stays so in later sessions.
         */
        put: operations["set_session_packs"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Memories
         * @description List memories, or search them with `query`.
         */
        get: operations["list_memories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/memories/{memory_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Revise Memory
         * @description Correct, pin, approve or deactivate a memory.
         */
        patch: operations["revise_memory"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/memories/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rebuild Memories
         * @description Rebuild the campaign's memories, and Mem0's index of them, from its log.
         */
        post: operations["rebuild_memories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/memory-operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Memory Operations
         * @description List the audit of every memory operation, the latest first.
         */
        get: operations["list_memory_operations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/recaps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Recaps
         * @description List a session's recaps, the latest first.
         */
        get: operations["list_recaps"];
        put?: never;
        /**
         * Make Recap
         * @description Recap a session, or do so again.
         */
        post: operations["make_recap"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/recaps/{recap_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change Recap
         * @description Set the game master's notes, or edit the players' text.
         */
        patch: operations["change_recap"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/previously": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Previously
         * @description Read the story so far, in brief and with no secret.
         */
        get: operations["get_previously"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/settings/model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Model
         * @description Read the model's status. The key is never in it.
         */
        get: operations["get_model"];
        /**
         * Choose Model
         * @description Switch model or mode. The built-in model, or a GGUF file on Hugging Face, is fetched in the background.
         */
        put: operations["choose_model"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/settings/model/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List Endpoint Models
         * @description List the chat models at an endpoint.
         */
        post: operations["list_endpoint_models"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/settings/model/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try Model
         * @description Try a choice, or the present one, without saving it. Unless `quick`, score it as a DM and recommend a mode.
         */
        post: operations["try_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/adventures/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Adventure
         * @description Find the broken references and dead ends in a YAML or JSON file, sent as the body.
         */
        post: operations["check_adventure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/demo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create Demo
         * @description Create a campaign with the bundled adventure's own hero and opening scene.
         */
        post: operations["create_demo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/solo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Solo
         * @description Create a solo campaign with any hero, from an adventure or a premise.
         */
        post: operations["start_solo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/adventure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Adventure
         * @description Read a campaign's whole adventure, secrets included.
         */
        get: operations["get_adventure"];
        /**
         * Adopt Adventure
         * @description Give a campaign the adventure in the body, or with an empty body the bundled one.
         */
        put: operations["adopt_adventure"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Check
         * @description Roll a check, and log it.
         */
        post: operations["make_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/oracle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Oracle
         * @description Have the campaign's dice answer a question with yes or no, and log it.
         */
        post: operations["ask_oracle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/dm-notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Dm Notes
         * @description Read the AI DM's notes and its summary of the story so far. They are spoilers.
         */
        get: operations["get_dm_notes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow Table
         * @description Read the table as the caller may see it. With `Accept: text/event-stream`, get it again whenever it changes.
         */
        get: operations["follow_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/retell": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retell Turn
         * @description Tell a turn in other words. Its events and dice stay, and so does its last telling.
         */
        post: operations["retell_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rewind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rewind
         * @description Restore the game as it was before a turn, or at a sequence.
         */
        post: operations["rewind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/scene": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Scene
         * @description Read the present scene: place, people, party, fight, offered actions and memories.
         */
        get: operations["get_scene"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Turn
         * @description Read a turn with its audit.
         */
        get: operations["get_turn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Turns
         * @description List a campaign's turns.
         */
        get: operations["list_turns"];
        put?: never;
        /**
         * Take Turn
         * @description Play a turn. A failed turn is a 201 too.
         *
         *     With `Accept: text/event-stream` the answer is the events `status`, `card`, `scene`, `text` and `reset`, and then
         *     `turn`, which is the truth, or `error`.
         */
        post: operations["take_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Edit Turn
         * @description Undo a turn and play another in its place, streamed like any turn. If that fails, nothing stays undone.
         */
        post: operations["edit_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Turn
         * @description Stop the turn that is being played from waiting for its model. What was rolled or chosen stands.
         */
        post: operations["stop_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/turns/{turn_id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo Turn
         * @description Take back a turn and the turns after it, with their dice, loot and memories. Other changes made since stay.
         */
        post: operations["undo_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo Last Change
         * @description Take back the campaign's last change, whoever made it. What players have said since stays.
         */
        post: operations["undo_last_change"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Redo
         * @description Bring back what the last undo or edit took. Other changes made since stay.
         */
        post: operations["redo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Roll
         * @description Roll dice notation, on fresh dice or on given faces.
         */
        post: operations["make_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rules/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search Rules
         * @description Find passages of the SRD.
         */
        get: operations["search_rules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rules/passages/{snippet_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Passage
         * @description Read the passage that a citation names.
         */
        get: operations["get_passage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rules/adapters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Adapters
         * @description List the game systems whose checks the engine resolves.
         */
        get: operations["list_adapters"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/rules/adapters/{adapter_key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Adapter
         * @description Read one of them.
         */
        get: operations["get_adapter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/game-systems": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Systems
         * @description List the built-in systems and your own.
         */
        get: operations["list_systems"];
        put?: never;
        /**
         * Create System
         * @description Define a system.
         */
        post: operations["create_system"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/game-systems/{system_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get System
         * @description Read a system.
         */
        get: operations["get_system"];
        put?: never;
        post?: never;
        /**
         * Delete System
         * @description Delete one of your own.
         */
        delete: operations["delete_system"];
        options?: never;
        head?: never;
        /**
         * Change System
         * @description Edit one of your own.
         */
        patch: operations["change_system"];
        trace?: never;
    };
    "/api/v1/rpg/game-systems/{system_id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy System
         * @description Copy any system, to change the copy.
         */
        post: operations["copy_system"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/game-systems/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import System
         * @description Define a system from a YAML or JSON file, sent as the body.
         */
        post: operations["import_system"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/game-systems/{system_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export System
         * @description Download a system as YAML or JSON.
         */
        get: operations["export_system"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/game-systems/try": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try System
         * @description Check a definition without saving it, roll once, and get the exact odds.
         */
        post: operations["try_system"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rule-overrides": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Rule Overrides
         * @description List the house rules.
         */
        get: operations["list_rule_overrides"];
        put?: never;
        /**
         * Create Rule Override
         * @description Make a house rule.
         */
        post: operations["create_rule_override"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rule-overrides/{override_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Rule Override
         * @description Read a house rule.
         */
        get: operations["get_rule_override"];
        put?: never;
        post?: never;
        /**
         * Delete Rule Override
         * @description Delete a house rule.
         */
        delete: operations["delete_rule_override"];
        options?: never;
        head?: never;
        /**
         * Change Rule Override
         * @description Edit a house rule, switch it on or off, or mark it as used.
         */
        patch: operations["change_rule_override"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/rule-overrides/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy Rule Overrides
         * @description Copy another campaign's `universe` rules into this one.
         */
        post: operations["copy_rule_overrides"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/story": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Story
         * @description Read the story arc being played.
         */
        get: operations["get_story"];
        put?: never;
        /**
         * Start Story
         * @description Start a story arc, which ends the one before it.
         */
        post: operations["start_story"];
        /**
         * End Story
         * @description End the story arc, and the house rules that last for it.
         */
        delete: operations["end_story"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/system": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get System In Play
         * @description Read the campaign's copy of its system, and its simple sheets.
         */
        get: operations["get_system_in_play"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/system/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refresh System
         * @description Take up the edits made to the system since it was copied.
         */
        post: operations["refresh_system"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/sheets/{actor_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save Sheet
         * @description Make or replace a simple sheet.
         */
        put: operations["save_sheet"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/sheets/{actor_id}/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adjust Resource
         * @description Spend or gain some of a resource.
         */
        post: operations["adjust_resource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/recoveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Recover Resources
         * @description Bring back whatever recovers on an occasion.
         */
        post: operations["recover_resources"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/workbench/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Workbench Tools
         * @description List the generators, with their schemas.
         */
        get: operations["list_workbench_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/balance_encounter/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Balance Encounter
         * @description Play the party against some monsters for three seconds, for the odds of a win, a fall and a death.
         */
        post: operations["generate_balance_encounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/encounter/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Encounter
         * @description Pick 5e monsters for a difficulty and a theme. balance_encounter then gives the real odds.
         */
        post: operations["generate_encounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/loot_parcel/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Loot Parcel
         * @description Make loot for a source such as `dragon hoard`, within a budget set by level and wealth.
         */
        post: operations["generate_loot_parcel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/npc/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Npc
         * @description Make an NPC with a look, a manner, a want and a secret.
         */
        post: operations["generate_npc"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/shop/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Shop
         * @description Make a shop with a keeper and priced stock.
         */
        post: operations["generate_shop"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Results
         * @description List the scratch history, the latest first.
         */
        get: operations["list_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/results/{result_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Result
         * @description Read one result.
         */
        get: operations["get_result"];
        put?: never;
        post?: never;
        /**
         * Delete Result
         * @description Take a result out of the history.
         */
        delete: operations["delete_result"];
        options?: never;
        head?: never;
        /**
         * Change Result
         * @description Keep edits to a result.
         */
        patch: operations["change_result"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/workbench/results/{result_id}/canon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Canon
         * @description Put a generated NPC or shop into the story.
         */
        post: operations["make_canon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Build Context
         * @description Build bounded text about the campaign, for any model.
         */
        post: operations["build_context"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Events
         * @description Read a session's events by cursor, or follow them with `Accept: text/event-stream`.
         */
        get: operations["list_events"];
        put?: never;
        /**
         * Record Events
         * @description Record a batch of story events, or propose it. It needs an `Idempotency-Key`.
         */
        post: operations["record_events"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Campaign Events
         * @description The same, through all of a campaign's sessions.
         */
        get: operations["list_campaign_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Snapshot
         * @description Read the state, now or at any earlier sequence.
         */
        get: operations["get_snapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Campaign Snapshot
         * @description The same, whether or not a session is open.
         */
        get: operations["get_campaign_snapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/loot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Loot
         * @description List the loot.
         */
        get: operations["list_loot"];
        put?: never;
        /**
         * Add Loot
         * @description Add a parcel's item, or any other, to the ledger.
         */
        post: operations["add_loot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Ledger
         * @description Read every entry, with running totals.
         */
        get: operations["get_ledger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/ledger/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Ledger
         * @description Download the ledger as CSV.
         */
        get: operations["export_ledger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/loot/{loot_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Loot
         * @description Strike out loot that nobody has taken.
         */
        delete: operations["delete_loot"];
        options?: never;
        head?: never;
        /**
         * Change Loot
         * @description Edit, hide or reveal loot.
         */
        patch: operations["change_loot"];
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/loot/{loot_id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim Loot
         * @description Move loot into a character's inventory or purse.
         */
        post: operations["claim_loot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/loot/{loot_id}/sell": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sell Loot
         * @description Sell loot, or bank coins, into the party's fund.
         */
        post: operations["sell_loot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/ledger/gold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Gold
         * @description Put money into the party's fund, or take it out.
         */
        post: operations["add_gold"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/ledger/split": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Split Gold
         * @description Share the fund equally, and show the remainder.
         */
        post: operations["split_gold"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/ledger/xp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Award Xp
         * @description Share experience equally, and show the remainder.
         */
        post: operations["award_xp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/lore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Lore
         * @description List or search the lore.
         */
        get: operations["list_lore"];
        put?: never;
        /**
         * Add Lore
         * @description Write a lore entry.
         */
        post: operations["add_lore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/lore/{lore_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Lore
         * @description Delete a lore entry.
         */
        delete: operations["delete_lore"];
        options?: never;
        head?: never;
        /**
         * Change Lore
         * @description Edit a lore entry.
         */
        patch: operations["change_lore"];
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Proposals
         * @description List a session's proposals, oldest first.
         */
        get: operations["list_proposals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/campaigns/{campaign_id}/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Campaign Proposals
         * @description List the proposals of all a campaign's sessions.
         */
        get: operations["list_campaign_proposals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Proposal
         * @description Read a proposal, with its before and after.
         */
        get: operations["get_proposal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply Proposal
         * @description Apply a proposal, as it is or edited. It needs an `Idempotency-Key`.
         */
        post: operations["apply_proposal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rpg/sessions/{session_id}/proposals/{proposal_id}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject Proposal
         * @description Reject a proposal. It needs an `Idempotency-Key`.
         */
        post: operations["reject_proposal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AbilityLine
         * @description One ability.
         */
        AbilityLine: {
            /**
             * Id
             * @enum {string}
             */
            id: "str" | "dex" | "con" | "int" | "wis" | "cha";
            /** Name */
            name: string;
            score: components["schemas"]["Stat"];
            /** Modifier */
            modifier: number;
            check: components["schemas"]["Stat"];
            save: components["schemas"]["Stat"];
            /** Proficient Save */
            proficient_save: boolean;
        };
        /**
         * Act
         * @description Does what a standard action does, such as `dash` or `hide`.
         */
        Act: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Act */
            act: string;
        };
        /**
         * ActionRequest
         * @description One of the actions on offer in a fight, after which the built-in tactics play whoever is theirs.
         */
        ActionRequest: {
            /** Action */
            action: string;
        };
        /**
         * Adapter
         * @description A game system, with the JSON Schemas of its actors and its checks, and its outcomes from the worst.
         */
        Adapter: {
            /** Adapter Key */
            adapter_key: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Version */
            version: string;
            /** License */
            license: string;
            /** Attribution */
            attribution: string;
            /** Reference */
            reference: string | null;
            /** Is Builtin */
            is_builtin: boolean;
            /** Outcomes */
            outcomes: string[];
            /** Actor Schema */
            actor_schema: {
                [key: string]: unknown;
            };
            /** Check Schema */
            check_schema: {
                [key: string]: unknown;
            };
        };
        /**
         * Adapters
         * @description A list of adapters. `adapters` and `items` are the same.
         */
        Adapters: {
            /** Items */
            items: components["schemas"]["Adapter"][];
            /** Total */
            total: number;
            /** Adapters */
            adapters: components["schemas"]["Adapter"][];
        };
        /**
         * Adjust
         * @description In a trigger, adds to the roll or the damage that was about to count.
         */
        Adjust: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Adjust */
            adjust: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * AdventureCheck
         * @description What is wrong with an adventure. One with no `faults` can be played, and comes back as JSON in `document`.
         */
        AdventureCheck: {
            /** Title */
            title: string;
            /** Description */
            description: string;
            /** Level */
            level: number;
            /** Places */
            places: number;
            /** Endings */
            endings: number;
            /** Faults */
            faults: string[];
            /** Warnings */
            warnings: string[];
            /** Document */
            document: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * AdventureInPlay
         * @description A campaign's own copy of its adventure, and the marks of all that has happened in it.
         */
        AdventureInPlay: {
            /** Document */
            document: {
                [key: string]: unknown;
            };
            /** Marks */
            marks: string[];
        };
        /**
         * Agreement
         * @description The agreement, with the campaign's version and its running total.
         */
        Agreement: {
            /**
             * Tone
             * @description Such as `dry and eerie`.
             * @default
             */
            tone: string;
            /**
             * Content Limits
             * @description What the story must leave out, such as `spiders`.
             * @default []
             */
            content_limits: string[];
            /**
             * Difficulty
             * @default standard
             * @enum {string}
             */
            difficulty: "gentle" | "standard" | "hard";
            /**
             * Reply Length
             * @default medium
             * @enum {string}
             */
            reply_length: "short" | "medium" | "long";
            /**
             * Dice Rolled By
             * @description Players who roll their own dice are asked for each face.
             * @default engine
             * @enum {string}
             */
            dice_rolled_by: "engine" | "players";
            /**
             * Max Calls
             * @description Model calls in one turn. It can only lower the server's own cap.
             */
            max_calls: number | null;
            /**
             * Max Tokens
             * @description Model tokens over the whole campaign. Past it, play goes on without the model.
             */
            max_tokens: number | null;
            /**
             * Max Cost Usd
             * @description The same, in US dollars. Only calls whose price is known count towards it.
             */
            max_cost_usd: number | null;
            /** Version */
            version: number;
            spent: components["schemas"]["Spent"];
            /**
             * Is Cost Cap Enforced
             * @description False if the price of the model in use is not known. Null with no `max_cost_usd`, or no model ready.
             */
            is_cost_cap_enforced: boolean | null;
        };
        /**
         * Alteration
         * @description Changes a spell as it is cast. One that is `offered` applies only when the caster asks for it.
         */
        Alteration: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Offered
             * @default true
             */
            offered?: boolean;
            /** Spend */
            spend?: string | null;
            /**
             * Price
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Combines
             * @description It can go with another that is asked for.
             * @default false
             */
            combines?: boolean;
            /**
             * Highest Slot
             * @default 9
             */
            highest_slot?: number;
            /** Range */
            range?: number | null;
            /**
             * Farther
             * @description Twice the range, and 30 feet for a touch.
             * @default false
             */
            farther?: boolean;
            /**
             * Longer
             * @description Twice the duration, up to a day.
             * @default false
             */
            longer?: boolean;
            /**
             * Quickens
             * @default false
             */
            quickens?: boolean;
            /**
             * Silent
             * @default false
             */
            silent?: boolean;
            /**
             * Twins
             * @default false
             */
            twins?: boolean;
            /**
             * Heightens
             * @description The first foe has disadvantage on its first save.
             * @default false
             */
            heightens?: boolean;
            /**
             * Spares
             * @description So many of the caster's side succeed on their saves.
             * @default 0
             */
            spares?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Wholly
             * @description Those spared take no damage.
             * @default false
             */
            wholly?: boolean;
            /**
             * Grazes
             * @description A successful save still takes half of the damage.
             * @default false
             */
            grazes?: boolean;
            /**
             * Rerolls
             * @description Up to so many low damage dice are rolled again.
             * @default 0
             */
            rerolls?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Maximizes
             * @default false
             */
            maximizes?: boolean;
        };
        /**
         * AnswerRequest
         * @description An answer, after which the built-in tactics may play on.
         */
        AnswerRequest: {
            /** Answer */
            answer?: string | null;
            /**
             * Cancel
             * @default false
             */
            cancel?: boolean;
            /**
             * Play Npcs
             * @default false
             */
            play_npcs?: boolean;
        };
        /**
         * Approval
         * @description Applying a proposal, as it is or edited.
         */
        Approval: {
            /** Expected Last Event Sequence */
            expected_last_event_sequence: number;
            /** Review Notes */
            review_notes?: string | null;
            /**
             * Events
             * @description What to commit in place of the proposed events.
             */
            events?: components["schemas"]["NewEvent"][] | null;
        };
        /**
         * Arc
         * @description A named run of sessions.
         */
        Arc: {
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /**
         * Area
         * @description A shape of `size` feet. `around` spreads from the user, as do the others when the power has no range.
         */
        Area: {
            /**
             * Shape
             * @enum {string}
             */
            shape: "sphere" | "cube" | "cone" | "line" | "around";
            /** Size */
            size: number | string | {
                [key: string]: number | string;
            };
            /**
             * Width
             * @default 5
             */
            width?: number;
            /**
             * Spreads
             * @description It goes around corners.
             * @default false
             */
            spreads?: boolean;
        };
        /**
         * Article
         * @description A page of the campaign's wiki.
         */
        Article: {
            /** Title */
            title: string;
            /**
             * Body
             * @default
             */
            body?: string;
            /**
             * Entry Type
             * @description Such as `artifact`, `person`, `place`, `faction` or `history`.
             * @default note
             */
            entry_type?: string;
            /**
             * Secret
             * @default false
             */
            secret?: boolean;
        };
        /**
         * AttackChoice
         * @description An attack. `targets` has those that it can be made on from here, and `refusal` says why there are none.
         */
        AttackChoice: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** To Hit */
            to_hit: number;
            /** Damage */
            damage: string;
            /** Reach */
            reach: number | null;
            /** Range */
            range: [
                number,
                number
            ] | null;
            /** Is Versatile */
            is_versatile: boolean;
            /** Targets */
            targets: string[];
            /** Off Hand Targets */
            off_hand_targets: string[];
            /** Refusal */
            refusal: string | null;
        };
        /**
         * AttackLine
         * @description A weapon as it is usually used. The `dice` of its damage include `damage_bonus`.
         */
        AttackLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            to_hit: components["schemas"]["Stat"];
            /** Damage */
            damage: components["schemas"]["Damage-Output"][];
            /** Two Handed Damage */
            two_handed_damage: components["schemas"]["Damage-Output"][];
            damage_bonus: components["schemas"]["Stat"];
            /** Reach */
            reach: number | null;
            range: components["schemas"]["Range-Output"] | null;
            /** Tags */
            tags: string[];
        };
        /**
         * AttackRule
         * @description An attack in a stat block. `hit` is what a hit does besides its damage, and the guard limits its targets.
         */
        "AttackRule-Input": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /** Bonus */
            bonus: number;
            /** Reach */
            reach?: number | null;
            range?: components["schemas"]["Range-Input"] | null;
            /**
             * Damage
             * @default []
             */
            damage?: components["schemas"]["Damage-Input"][];
            /** Ranged Damage */
            ranged_damage?: components["schemas"]["Damage-Input"][] | null;
            /** Two Handed Damage */
            two_handed_damage?: components["schemas"]["Damage-Input"][] | null;
            /** Half Strength Damage */
            half_strength_damage?: components["schemas"]["Damage-Input"][] | null;
            /**
             * Tags
             * @default [
             *       "weapon"
             *     ]
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            uses?: components["schemas"]["Uses"] | null;
            /**
             * Hit
             * @default []
             */
            hit?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Holds
             * @description How many it can keep hold of. With that many held, it can be made only on them.
             * @default 0
             */
            holds?: number;
        };
        /**
         * AttackRule
         * @description An attack in a stat block. `hit` is what a hit does besides its damage, and the guard limits its targets.
         */
        "AttackRule-Output": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /** Bonus */
            bonus: number;
            /** Reach */
            reach?: number | null;
            range?: components["schemas"]["Range-Output"] | null;
            /**
             * Damage
             * @default []
             */
            damage?: components["schemas"]["Damage-Output"][];
            /** Ranged Damage */
            ranged_damage?: components["schemas"]["Damage-Output"][] | null;
            /** Two Handed Damage */
            two_handed_damage?: components["schemas"]["Damage-Output"][] | null;
            /** Half Strength Damage */
            half_strength_damage?: components["schemas"]["Damage-Output"][] | null;
            /**
             * Tags
             * @default [
             *       "weapon"
             *     ]
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            uses?: components["schemas"]["Uses"] | null;
            /**
             * Hit
             * @default []
             */
            hit?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Holds
             * @description How many it can keep hold of. With that many held, it can be made only on them.
             * @default 0
             */
            holds?: number;
        };
        /**
         * SpellAttack
         * @description A spell attack on each target in turn.
         */
        "SpellAttack-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Attack
             * @enum {string}
             */
            attack: "melee" | "ranged";
            /**
             * Leans
             * @default []
             */
            leans?: components["schemas"]["Lean"][];
            /**
             * Hit
             * @default []
             */
            hit?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Miss
             * @default []
             */
            miss?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * SpellAttack
         * @description A spell attack on each target in turn.
         */
        "SpellAttack-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Attack
             * @enum {string}
             */
            attack: "melee" | "ranged";
            /**
             * Leans
             * @default []
             */
            leans?: components["schemas"]["Lean"][];
            /**
             * Hit
             * @default []
             */
            hit?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Miss
             * @default []
             */
            miss?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Attempt
         * @description The standard actions that have rules of their own.
         */
        Attempt: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Attempt
             * @enum {string}
             */
            attempt: "hide" | "search" | "escape" | "release";
        };
        /**
         * Attribute
         * @description A score that every character has. Its modifier is the score itself, unless a formula of `score` says.
         */
        Attribute: {
            /** Name */
            name: string;
            /** Abbreviation */
            abbreviation: string;
            /** Min Value */
            min_value: number;
            /** Max Value */
            max_value: number;
            /** Default Value */
            default_value: number;
            /** Modifier Formula */
            modifier_formula?: string | null;
            /** Description */
            description?: string | null;
        };
        /**
         * Audit
         * @description Everything that a turn did.
         */
        Audit: {
            /** Model Calls */
            model_calls: components["schemas"]["ModelCall"][];
            /** Tool Calls */
            tool_calls: components["schemas"]["ToolCall"][];
            /** Memory Operations */
            memory_operations: components["schemas"]["MemoryOperation"][];
            /** Events */
            events: components["schemas"]["LoggedEvent"][];
            /** Sources */
            sources: components["schemas"]["SourceRef"][];
        };
        /**
         * AuditedTurn
         * @description A turn with its audit.
         */
        AuditedTurn: {
            /** Id */
            id: string;
            /** Campaign Id */
            campaign_id: string;
            /** Session Id */
            session_id: string | null;
            /** Number */
            number: number;
            /**
             * Status
             * @enum {string}
             */
            status: "completed" | "failed";
            /**
             * Mode
             * @enum {string}
             */
            mode: "freeform" | "guided";
            /**
             * Dm
             * @description It is `client` if an AI client was the campaign's DM. Typed words then get no `final_response` of their own.
             * @default lanthorn
             * @enum {string}
             */
            dm: "lanthorn" | "client";
            /**
             * Answers
             * @description The numbers of the turns whose words an AI client answered in this one.
             * @default []
             */
            answers: number[];
            /**
             * Speaker
             * @description The name of the hero who acted.
             */
            speaker: string | null;
            /** Input */
            input: string;
            /**
             * Intent
             * @default do
             * @enum {string}
             */
            intent: "do" | "say" | "ask";
            /**
             * Is Private
             * @description Whether a human game master typed it and did not share it. Players then see none of it but its effects.
             * @default false
             */
            is_private: boolean;
            /** Action */
            action: string | null;
            /** Final Response */
            final_response: string | null;
            /**
             * Earlier Tellings
             * @description The narrations that retelling has replaced, oldest first.
             * @default []
             */
            earlier_tellings: string[];
            /**
             * Account
             * @description What the turn is retold from: `changes`, in their places among the adventure's own prose.
             * @default []
             */
            account: string[];
            /**
             * Changes
             * @description The engine's own sentences for what happened, whatever the narration says.
             */
            changes: string[];
            /** Cards */
            cards: components["schemas"]["RollCard"][];
            /**
             * Change Cards
             * @default []
             */
            change_cards: components["schemas"]["ChangeCard"][];
            /** Rulings */
            rulings: components["schemas"]["Ruling"][];
            /** Sources */
            sources: components["schemas"]["SourceRef"][];
            /** Used Tools */
            used_tools: string[];
            /** Actions */
            actions: components["schemas"]["OfferedAction"][];
            /**
             * Notices
             * @description What went wrong without stopping the turn.
             */
            notices: components["schemas"]["Failure"][];
            error: components["schemas"]["Failure"] | null;
            usage: components["schemas"]["Usage"];
            /** First Sequence */
            first_sequence: number;
            /** Last Sequence */
            last_sequence: number;
            /**
             * Abandoned
             * @description A rewind has undone it.
             * @default false
             */
            abandoned: boolean;
            /** Created At */
            created_at: string;
            audit: components["schemas"]["Audit"];
        };
        /**
         * Aura
         * @description An effect on those within so many feet of the bearer, or inside its zone.
         */
        "Aura-Input": {
            effect: components["schemas"]["Effect-Input"];
            /**
             * Within
             * @default 0
             */
            within?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Whose
             * @default ally
             * @enum {string}
             */
            whose?: "self" | "ally" | "foe" | "other" | "anyone";
        };
        /**
         * Aura
         * @description An effect on those within so many feet of the bearer, or inside its zone.
         */
        "Aura-Output": {
            effect: components["schemas"]["Effect-Output"];
            /**
             * Within
             * @default 0
             */
            within?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Whose
             * @default ally
             * @enum {string}
             */
            whose?: "self" | "ally" | "foe" | "other" | "anyone";
        };
        /**
         * Authority
         * @description A campaign's settings for review. The model commits only the types listed, so an empty list allows none.
         */
        Authority: {
            /**
             * Model Auto Commit
             * @default false
             */
            model_auto_commit?: boolean;
            /**
             * Model Auto Commit Event Types
             * @default []
             */
            model_auto_commit_event_types?: ("scene.updated" | "actor.upserted" | "npc.upserted" | "quest.upserted" | "inventory.item.upserted" | "location.upserted" | "faction.upserted" | "clock.updated" | "ruling.added" | "roll.recorded" | "note.added" | "rule.reference.added" | "scene.removed" | "actor.removed" | "npc.removed" | "quest.removed" | "inventory.item.removed" | "location.removed" | "faction.removed" | "clock.removed" | "ruling.removed" | "roll.removed" | "note.removed" | "rule.reference.removed" | "ruling.resolved" | "character.granted")[];
            /**
             * Mcp Auto Commit
             * @default false
             */
            mcp_auto_commit?: boolean;
            /**
             * Import Auto Commit
             * @default false
             */
            import_auto_commit?: boolean;
        };
        /**
         * AuthorityChange
         * @description All of a campaign's settings for review. What is left out is off.
         */
        AuthorityChange: {
            /**
             * Model Auto Commit
             * @default false
             */
            model_auto_commit?: boolean;
            /**
             * Model Auto Commit Event Types
             * @default []
             */
            model_auto_commit_event_types?: ("scene.updated" | "actor.upserted" | "npc.upserted" | "quest.upserted" | "inventory.item.upserted" | "location.upserted" | "faction.upserted" | "clock.updated" | "ruling.added" | "roll.recorded" | "note.added" | "rule.reference.added" | "scene.removed" | "actor.removed" | "npc.removed" | "quest.removed" | "inventory.item.removed" | "location.removed" | "faction.removed" | "clock.removed" | "ruling.removed" | "roll.removed" | "note.removed" | "rule.reference.removed" | "ruling.resolved" | "character.granted")[];
            /**
             * Mcp Auto Commit
             * @default false
             */
            mcp_auto_commit?: boolean;
            /**
             * Import Auto Commit
             * @default false
             */
            import_auto_commit?: boolean;
            /** Expected Version */
            expected_version: number;
        };
        /**
         * AuthoritySettings
         * @description A campaign's settings for review, with the campaign's version.
         */
        AuthoritySettings: {
            /**
             * Model Auto Commit
             * @default false
             */
            model_auto_commit: boolean;
            /**
             * Model Auto Commit Event Types
             * @default []
             */
            model_auto_commit_event_types: ("scene.updated" | "actor.upserted" | "npc.upserted" | "quest.upserted" | "inventory.item.upserted" | "location.upserted" | "faction.upserted" | "clock.updated" | "ruling.added" | "roll.recorded" | "note.added" | "rule.reference.added" | "scene.removed" | "actor.removed" | "npc.removed" | "quest.removed" | "inventory.item.removed" | "location.removed" | "faction.removed" | "clock.removed" | "ruling.removed" | "roll.removed" | "note.removed" | "rule.reference.removed" | "ruling.resolved" | "character.granted")[];
            /**
             * Mcp Auto Commit
             * @default false
             */
            mcp_auto_commit: boolean;
            /**
             * Import Auto Commit
             * @default false
             */
            import_auto_commit: boolean;
            /** Version */
            version: number;
        };
        /**
         * Award
         * @description Experience, shared equally. The default is among all of the party.
         */
        Award: {
            /** Xp */
            xp: number;
            /**
             * Reason
             * @default
             */
            reason?: string;
            /**
             * Character Ids
             * @default []
             */
            character_ids?: string[];
        };
        /**
         * Background
         * @description Where a character comes from. `languages` is how many they choose.
         */
        "Background-Input": {
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Skills
             * @default []
             */
            skills?: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival")[];
            /**
             * Tools
             * @default []
             */
            tools?: string[];
            /**
             * Languages
             * @default 0
             */
            languages?: number;
            /**
             * Equipment
             * @default {}
             */
            equipment?: {
                [key: string]: number;
            };
            /**
             * Copper
             * @default 0
             */
            copper?: number;
            effect?: components["schemas"]["Effect-Input"] | null;
        };
        /**
         * Background
         * @description Where a character comes from. `languages` is how many they choose.
         */
        "Background-Output": {
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Skills
             * @default []
             */
            skills?: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival")[];
            /**
             * Tools
             * @default []
             */
            tools?: string[];
            /**
             * Languages
             * @default 0
             */
            languages?: number;
            /**
             * Equipment
             * @default {}
             */
            equipment?: {
                [key: string]: number;
            };
            /**
             * Copper
             * @default 0
             */
            copper?: number;
            effect?: components["schemas"]["Effect-Output"] | null;
        };
        /**
         * Balance
         * @description `encounter` starts the fight.
         */
        Balance: {
            /** Fights */
            fights: number;
            win: components["schemas"]["Estimate"];
            someone_drops: components["schemas"]["Estimate"];
            someone_dies: components["schemas"]["Estimate"];
            /** Undecided */
            undecided: number;
            rounds: components["schemas"]["Estimate"];
            /** Rounds Chart */
            rounds_chart: {
                [key: string]: number;
            };
            /** Party */
            party: components["schemas"]["Spending"][];
            /**
             * Verdict
             * @enum {string}
             */
            verdict: "easy" | "medium" | "hard" | "deadly";
            /** Stand Ins */
            stand_ins: string[];
            /** Leaves Out */
            leaves_out: string[];
            encounter: components["schemas"]["NewEncounter"];
            /**
             * Fingerprint
             * @default
             */
            fingerprint?: string;
        };
        /**
         * BalanceBrief
         * @description A fight, as it would be started.
         */
        BalanceBrief: {
            /**
             * Seed
             * @description The same seed and input give the same result from the tables.
             */
            seed?: number | null;
            /** Monsters */
            monsters: components["schemas"]["Monsters"][];
            /**
             * Party At
             * @default {}
             */
            party_at?: {
                [key: string]: [
                    number,
                    number
                ];
            };
            /**
             * Party Initiative
             * @description For those who have rolled their own.
             * @default {}
             */
            party_initiative?: {
                [key: string]: number;
            };
            /**
             * Party Surprised
             * @default false
             */
            party_surprised?: boolean;
            /**
             * Feet Apart
             * @default 30
             */
            feet_apart?: number;
            /**
             * @default {
             *       "light": "bright",
             *       "walls": [],
             *       "difficult": [],
             *       "low_obstacles": [],
             *       "high_obstacles": [],
             *       "has_grid": true
             *     }
             */
            ground?: components["schemas"]["Ground"];
            /**
             * Reinforces
             * @description They join the fight that is on.
             * @default false
             */
            reinforces?: boolean;
            /**
             * By Hand
             * @description The game master plays the monsters, in place of the tactics, and keeps their numbers from the players.
             * @default false
             */
            by_hand?: boolean;
            /**
             * Own Dice
             * @description With `by_hand`, each of the monsters' rolls waits for the game master to type in its faces.
             * @default false
             */
            own_dice?: boolean;
            /**
             * Stand Ins
             * @description One for each hero on paper, and any more to add. The default is each story actor with a `class` and a `level`.
             * @default []
             */
            stand_ins?: components["schemas"]["StandIn"][];
            /**
             * Fights
             * @description Stop after so many, if three seconds have not passed first.
             * @default 5000
             */
            fights?: number;
        };
        /** BalanceResult */
        BalanceResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            output: components["schemas"]["Balance"];
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * Band
         * @description An outcome, and the margins or totals that give it. The lowest needs no `min`, and the highest no `max`.
         */
        Band: {
            /** Name */
            name: string;
            /** Min */
            min?: number | null;
            /** Max */
            max?: number | null;
        };
        /**
         * Ground
         * @description A battlefield, with each square as `[column, row]`. With no `size` it is large enough for everyone.
         */
        Ground: {
            /** Size */
            size?: [
                number,
                number
            ] | null;
            /**
             * Light
             * @default bright
             * @enum {string}
             */
            light?: "sunlight" | "bright" | "dim" | "dark";
            /**
             * Walls
             * @default []
             */
            walls?: [
                number,
                number
            ][];
            /**
             * Difficult
             * @default []
             */
            difficult?: [
                number,
                number
            ][];
            /**
             * Low Obstacles
             * @description Half cover.
             * @default []
             */
            low_obstacles?: [
                number,
                number
            ][];
            /**
             * High Obstacles
             * @description Three-quarters cover.
             * @default []
             */
            high_obstacles?: [
                number,
                number
            ][];
            /**
             * Has Grid
             * @description Without one, everyone is within reach of everyone, and an area falls on whoever is named.
             * @default true
             */
            has_grid?: boolean;
            /**
             * Image
             * @description One of the campaign's map images, which is stretched over the grid.
             */
            image?: string | null;
        };
        /**
         * Battlefield
         * @description A grid of `size` columns and rows, or an open one.
         *
         *     A wall stops movement and sight. A low or high obstacle is difficult ground, and gives half or three-quarters
         *     cover to whoever is behind it. With no grid everyone shares one square, and distances are the game master's.
         */
        Battlefield: {
            /** Size */
            size: [
                number,
                number
            ] | null;
            /**
             * Light
             * @default bright
             * @enum {string}
             */
            light: "sunlight" | "bright" | "dim" | "dark";
            /**
             * Walls
             * @default []
             */
            walls: [
                number,
                number
            ][];
            /**
             * Difficult
             * @default []
             */
            difficult: [
                number,
                number
            ][];
            /**
             * Low Obstacles
             * @default []
             */
            low_obstacles: [
                number,
                number
            ][];
            /**
             * High Obstacles
             * @default []
             */
            high_obstacles: [
                number,
                number
            ][];
            /**
             * Has Grid
             * @default true
             */
            has_grid: boolean;
            /**
             * Image
             * @description The id of a picture that is drawn under it, and that no rule reads.
             */
            image: string | null;
        };
        /**
         * Become
         * @description Kills the target, drops it to 0 hit points, stabilises or raises it, or takes it out of the fight.
         */
        Become: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Become
             * @enum {string}
             */
            become: "dead" | "dropped" | "stable" | "alive" | "fled" | "surrendered";
            /**
             * Within
             * @description The longest that someone who is raised can have been dead.
             */
            within?: string | null;
        };
        /**
         * Blueprint
         * @description A character in the making.
         */
        "Blueprint-Input": {
            /**
             * Name
             * @default
             */
            name?: string;
            /** Class Id */
            class_id?: string | null;
            /** Race Id */
            race_id?: string | null;
            /**
             * Background Id
             * @default acolyte
             */
            background_id?: string | null;
            /**
             * Method
             * @default standard-array
             * @enum {string}
             */
            method?: "standard-array" | "point-buy" | "rolled" | "typed" | "final";
            /**
             * Scores
             * @description Before the race's increases.
             * @default {}
             */
            scores?: {
                [key: string]: number;
            };
            /**
             * Levels
             * @default [
             *       {
             *         "picks": {}
             *       }
             *     ]
             */
            levels?: components["schemas"]["LevelPicks"][];
            /**
             * Kit
             * @description The option taken for each line of the class's starting equipment. A line that is left out takes its first.
             * @default {}
             */
            kit?: {
                [key: string]: string;
            };
            /**
             * Bought
             * @description Gear bought with the class's starting coins, in place of the class's and the background's equipment.
             */
            bought?: {
                [key: string]: number;
            } | null;
            /**
             * Prepared
             * @default []
             */
            prepared?: string[];
            /**
             * Homebrew
             * @description The character's own backgrounds, feats, items and spells, by id.
             */
            homebrew?: components["schemas"]["Homebrew-Input"] | null;
        };
        /**
         * Blueprint
         * @description A character in the making.
         */
        "Blueprint-Output": {
            /**
             * Name
             * @default
             */
            name?: string;
            /** Class Id */
            class_id?: string | null;
            /** Race Id */
            race_id?: string | null;
            /**
             * Background Id
             * @default acolyte
             */
            background_id?: string | null;
            /**
             * Method
             * @default standard-array
             * @enum {string}
             */
            method?: "standard-array" | "point-buy" | "rolled" | "typed" | "final";
            /**
             * Scores
             * @description Before the race's increases.
             * @default {}
             */
            scores?: {
                [key: string]: number;
            };
            /**
             * Levels
             * @default [
             *       {
             *         "picks": {}
             *       }
             *     ]
             */
            levels?: components["schemas"]["LevelPicks"][];
            /**
             * Kit
             * @description The option taken for each line of the class's starting equipment. A line that is left out takes its first.
             * @default {}
             */
            kit?: {
                [key: string]: string;
            };
            /**
             * Bought
             * @description Gear bought with the class's starting coins, in place of the class's and the background's equipment.
             */
            bought?: {
                [key: string]: number;
            } | null;
            /**
             * Prepared
             * @default []
             */
            prepared?: string[];
            /**
             * Homebrew
             * @description The character's own backgrounds, feats, items and spells, by id.
             */
            homebrew?: components["schemas"]["Homebrew-Output"] | null;
        };
        /**
         * BlueprintPreview
         * @description A blueprint as it stands. All but its faults wait for a class and a race.
         */
        BlueprintPreview: {
            /** Faults */
            faults: components["schemas"]["Fault"][];
            level: components["schemas"]["LevelChoices"] | null;
            preparation: components["schemas"]["Preparation"] | null;
            sheet: components["schemas"]["SheetView"] | null;
        };
        /**
         * BlueprintQuery
         * @description A blueprint to look over.
         */
        BlueprintQuery: {
            blueprint: components["schemas"]["Blueprint-Input"];
            /**
             * Level
             * @description The level whose choices to list.
             * @default 1
             */
            level?: number;
        };
        /**
         * BuiltInStatus
         * @description What choosing the built-in model would cost. The sizes are bytes, and 0 where they are not known.
         */
        BuiltInStatus: {
            /** Name */
            name: string;
            /** Download Size */
            download_size: number;
            /** Disk Size */
            disk_size: number;
            /** Fetched */
            fetched: boolean;
            /** Unavailable */
            unavailable: string | null;
        };
        /**
         * Campaign
         * @description A campaign. Its dice seed is not here, nor in any other answer.
         */
        Campaign: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Description */
            description: string;
            /** Default Adapter Key */
            default_adapter_key: string;
            /** Solo */
            solo: boolean;
            /** Archived */
            archived: boolean;
            authority_settings: components["schemas"]["Authority"];
            /** Version */
            version: number;
            /** Last Event Sequence */
            last_event_sequence: number;
            /** Open Session Id */
            open_session_id: string | null;
            /** Created At */
            created_at: string;
            /** Updated At */
            updated_at: string;
        };
        /**
         * CampaignChange
         * @description What is left out stays as it is. An archived campaign can be read, but not played.
         */
        CampaignChange: {
            /** Expected Version */
            expected_version: number;
            /** Title */
            title?: string | null;
            /** Description */
            description?: string | null;
            /** Archived */
            archived?: boolean | null;
            /**
             * Solo
             * @description Whether no person is the game master. Changing it also resets which of the DM's changes need review.
             */
            solo?: boolean | null;
        };
        /**
         * Canon
         * @description The ids of the story's entries that a result has become.
         */
        Canon: {
            /** Entry Ids */
            entry_ids: string[];
        };
        /**
         * Card
         * @description A card, and how many of it the deck has.
         */
        Card: {
            /** Name */
            name: string;
            /** Value */
            value: number;
            /**
             * Count
             * @default 1
             */
            count?: number;
        };
        /**
         * Cast
         * @description A spell, from the lowest slot that will do unless `slot` says. `targets` has an entry for each dart or ray.
         */
        Cast: {
            /** Actor */
            actor: string;
            /** Spell */
            spell: string;
            /**
             * Targets
             * @default []
             */
            targets?: string[];
            /** At */
            at?: [
                number,
                number
            ] | null;
            /** Form */
            form?: string | null;
            /** Slot */
            slot?: number | null;
            /**
             * Ritual
             * @default false
             */
            ritual?: boolean;
            /**
             * Using
             * @default []
             */
            using?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "cast";
        };
        /**
         * CastingLine
         * @description How the class casts. Pact slots come back with a short rest.
         */
        CastingLine: {
            /**
             * Ability
             * @enum {string}
             */
            ability: "str" | "dex" | "con" | "int" | "wis" | "cha";
            dc: components["schemas"]["Stat"];
            attack: components["schemas"]["Stat"];
            /** Slots */
            slots: components["schemas"]["PoolLine"][];
            /** Pact */
            pact: boolean;
            /** Prepared Limit */
            prepared_limit: number | null;
        };
        /**
         * CatalogEntry
         * @description One thing in the SRD. `group` is a school, a subclass or a kind of item. A cost is for `bundle` pieces.
         */
        CatalogEntry: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "feature" | "trait" | "feat" | "spell" | "equipment" | "magic-item";
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Group */
            group: string | null;
            /** Level */
            level: number | null;
            /**
             * Class Ids
             * @default []
             */
            class_ids: string[];
            /** Cost In Copper */
            cost_in_copper: number | null;
            /**
             * Bundle
             * @default 1
             */
            bundle: number;
        };
        /**
         * Change
         * @description One entry before and after. None means that it is not there.
         */
        Change: {
            /** Section */
            section: string;
            /** Entry Id */
            entry_id: string;
            /** Before */
            before: {
                [key: string]: unknown;
            } | null;
            /** After */
            after: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * ChangeCard
         * @description One change that every player may know of. `turning` is how it went for the party, where that is plain.
         */
        ChangeCard: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "place" | "quest" | "clock" | "person" | "clue" | "promise" | "party" | "health" | "condition" | "coins" | "gear" | "growth" | "waiting";
            /** Subject */
            subject: string;
            /** Text */
            text: string;
            /** Turning */
            turning: ("better" | "worse") | null;
            /**
             * Proposal Id
             * @description The proposal that holds a reward which is `waiting` for review.
             */
            proposal_id: string | null;
        };
        /**
         * Character
         * @description A character with its sheet, what it chose at each level, and its plan by level.
         */
        Character: {
            /** Id */
            id: string;
            /** Campaign Id */
            campaign_id: string | null;
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Class Id */
            class_id: string;
            /** Race Id */
            race_id: string;
            /** Level */
            level: number;
            /** Player */
            player: string | null;
            /** Has Earned A Level */
            has_earned_a_level: boolean;
            sheet: components["schemas"]["SheetView"];
            /** Levels */
            levels: components["schemas"]["Level"][];
            /** Plan */
            plan: {
                [key: string]: {
                    [key: string]: string[];
                };
            };
        };
        /**
         * CharacterBuild
         * @description A character: all that they chose, own and have earned.
         */
        CharacterBuild: {
            /**
             * Kind
             * @default character
             * @constant
             */
            kind?: "character";
            /** Class Id */
            class_id: string;
            /**
             * Race Id
             * @default human
             */
            race_id?: string;
            /** Background Id */
            background_id?: string | null;
            /**
             * Method
             * @default typed
             * @enum {string}
             */
            method?: "standard-array" | "point-buy" | "rolled" | "typed" | "final";
            /**
             * @default {
             *       "str": 10,
             *       "dex": 10,
             *       "con": 10,
             *       "int": 10,
             *       "wis": 10,
             *       "cha": 10
             *     }
             */
            scores?: components["schemas"]["Scores"];
            /**
             * Levels
             * @default [
             *       {
             *         "picks": {}
             *       }
             *     ]
             */
            levels?: components["schemas"]["Level"][];
            /**
             * Gear
             * @default []
             */
            gear?: components["schemas"]["Gear"][];
            /**
             * Prepared
             * @default []
             */
            prepared?: string[];
            /**
             * Xp
             * @default 0
             */
            xp?: number;
            /**
             * Copper
             * @default 0
             */
            copper?: number;
            /**
             * Counts Ammunition
             * @default true
             */
            counts_ammunition?: boolean;
            /**
             * @default {
             *       "numbers": {},
             *       "resistances": [],
             *       "vulnerabilities": [],
             *       "immunities": []
             *     }
             */
            overrides?: components["schemas"]["Overrides-Output"];
            /** Homebrew */
            homebrew?: components["schemas"]["Homebrew-Output"] | null;
        };
        /**
         * CharacterChange
         * @description What is left out stays as it is. All but `name` are the game master's, as is `homebrew` in a campaign.
         */
        CharacterChange: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /** Name */
            name?: string | null;
            /**
             * Player
             * @description The one user who may play a campaign's hero. With null, any player may.
             */
            player?: string | null;
            /** @description All of them, in place of those that there were. */
            overrides?: components["schemas"]["Overrides-Input"] | null;
            /**
             * Homebrew
             * @description All of the character's own records, in place of those that there were. The export has those.
             */
            homebrew?: components["schemas"]["Homebrew-Input"] | null;
        };
        /**
         * CharacterDraft
         * @description A half-finished character. `step` is the builder's own note of where it had got to.
         */
        CharacterDraft: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            blueprint: components["schemas"]["Blueprint-Output"];
            /** Step */
            step: string;
            /** Updated At */
            updated_at: string;
        };
        /**
         * CharacterFile
         * @description A character as a file: their choices, with no sheet and no history.
         */
        CharacterFile: {
            /**
             * Format
             * @constant
             */
            format: "lanthorn-character";
            /** Format Version */
            format_version: number;
            /** Name */
            name: string;
            build: components["schemas"]["CharacterBuild"];
            /**
             * Plan
             * @default {}
             */
            plan?: {
                [key: string]: {
                    [key: string]: string[];
                };
            };
        };
        /**
         * CharacterOptions
         * @description What a character starts from.
         */
        CharacterOptions: {
            /** Races */
            races: components["schemas"]["RaceOption"][];
            /** Classes */
            classes: components["schemas"]["ClassOption"][];
            /** Backgrounds */
            backgrounds: components["schemas"]["Option"][];
            /**
             * Standard Array
             * @default [
             *       15,
             *       14,
             *       13,
             *       12,
             *       10,
             *       8
             *     ]
             */
            standard_array: number[];
            /**
             * Points
             * @default 27
             */
            points: number;
            /**
             * Point Costs
             * @default {
             *       "8": 0,
             *       "9": 1,
             *       "10": 2,
             *       "11": 3,
             *       "12": 4,
             *       "13": 5,
             *       "14": 7,
             *       "15": 9
             *     }
             */
            point_costs: {
                [key: string]: number;
            };
            /**
             * Xp For Level
             * @default {
             *       "1": 0,
             *       "2": 300,
             *       "3": 900,
             *       "4": 2700,
             *       "5": 6500,
             *       "6": 14000,
             *       "7": 23000,
             *       "8": 34000,
             *       "9": 48000,
             *       "10": 64000,
             *       "11": 85000,
             *       "12": 100000,
             *       "13": 120000,
             *       "14": 140000,
             *       "15": 165000,
             *       "16": 195000,
             *       "17": 225000,
             *       "18": 265000,
             *       "19": 305000,
             *       "20": 355000
             *     }
             */
            xp_for_level: {
                [key: string]: number;
            };
        };
        /**
         * CharacterSnapshot
         * @description The same, with the character as it was, fully rested.
         */
        CharacterSnapshot: {
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Level */
            level: number;
            /** Reason */
            reason: string;
            /** Created At */
            created_at: string;
            character: components["schemas"]["Character"];
        };
        /**
         * CharacterSummary
         * @description A character in a list. `player` is the one user who may play a campaign's hero, if there is one.
         */
        CharacterSummary: {
            /** Id */
            id: string;
            /** Campaign Id */
            campaign_id: string | null;
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Class Id */
            class_id: string;
            /** Race Id */
            race_id: string;
            /** Level */
            level: number;
            /** Player */
            player: string | null;
            /** Has Earned A Level */
            has_earned_a_level: boolean;
        };
        /**
         * Check
         * @description An ability check or a saving throw. `advantage` and `disadvantage` name the game master's reasons.
         *
         *     With a `cost` it is an improvised action, and `against` has tags such as `poison` or `magical`. A
         *     check with a `tool`, such as `thieves-tools`, adds the proficiency bonus of someone who is trained in it.
         */
        Check: {
            /** Actor */
            actor: string;
            /**
             * Kind
             * @default check
             * @enum {string}
             */
            kind?: "check" | "save";
            /** Ability */
            ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | null;
            /** Skill */
            skill?: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | null;
            /** Dc */
            dc?: number | null;
            /**
             * Advantage
             * @default []
             */
            advantage?: string[];
            /**
             * Disadvantage
             * @default []
             */
            disadvantage?: string[];
            /**
             * Against
             * @default []
             */
            against?: string[];
            /** Cost */
            cost?: ("action" | "bonus_action" | "free") | null;
            /** Tool */
            tool?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "check";
        };
        /**
         * CheckBonus
         * @description Helps by so much: it adds to the total, to a pool's dice, or to the number to roll under.
         */
        CheckBonus: {
            /**
             * Applies To
             * @default []
             */
            applies_to?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "check_bonus";
            /** Value */
            value: number;
        };
        /**
         * CheckRequest
         * @description A check with a plain `modifier`, or with the bonus that a sheet gives.
         */
        CheckRequest: {
            /**
             * Modifier
             * @description What it adds: to the total, to a pool's dice, or to the number to roll under.
             */
            modifier?: number | null;
            /**
             * Target
             * @description The difficulty, or the successes needed. Without one it is the system's usual, if it has one.
             */
            target?: number | null;
            /**
             * Advantage
             * @default false
             */
            advantage?: boolean | ("advantage" | "disadvantage" | "normal");
            /**
             * Faces
             * @description Physical dice in the order rolled, or the values of cards. They are recorded as typed in.
             */
            faces?: number[] | null;
            /** Check Label */
            check_label: string;
            /**
             * Actor Id
             * @description In 5e a creature in `state.creatures`, and otherwise one of `state.actors`. It needs `skill` or `ability`.
             */
            actor_id?: string | null;
            /** Skill */
            skill?: string | null;
            /**
             * Ability
             * @description Any of the system's attributes.
             */
            ability?: string | null;
            /**
             * Invokes
             * @description Aspects of the actor or the scene, each of which spends a point for a bonus.
             * @default []
             */
            invokes?: string[];
        };
        /**
         * CheckResult
         * @description A resolved check. `margin` is by how much it beat the target, and `overrides_applied` has house rules' ids.
         *
         *     `critical` is `success` or `failure` if the first dice showed one, and `shown` has any cards or symbols.
         */
        CheckResult: {
            /** Check Label */
            check_label: string;
            /** Expression */
            expression: string;
            /** Dice */
            dice: components["schemas"]["Die"][];
            /** Modifiers */
            modifiers: components["schemas"]["Part"][];
            /** Total */
            total: number;
            /** Target */
            target: number | null;
            /** Outcome */
            outcome: string | null;
            /** Margin */
            margin: number | null;
            /** Critical */
            critical: string | null;
            /** Shown */
            shown: string[];
            /** Notes */
            notes: string[];
            /** Overrides Applied */
            overrides_applied: string[];
            /** Typed */
            typed: boolean;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * Test
         * @description The user's ability check, against a `dc` or in a contest with the target's best of `versus`.
         */
        "Test-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Check */
            check: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("str" | "dex" | "con" | "int" | "wis" | "cha") | "spellcasting";
            /** Dc */
            dc?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Versus
             * @default []
             */
            versus?: (("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("str" | "dex" | "con" | "int" | "wis" | "cha"))[];
            /**
             * Success
             * @default []
             */
            success?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Fail
             * @default []
             */
            fail?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Test
         * @description The user's ability check, against a `dc` or in a contest with the target's best of `versus`.
         */
        "Test-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Check */
            check: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("str" | "dex" | "con" | "int" | "wis" | "cha") | "spellcasting";
            /** Dc */
            dc?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Versus
             * @default []
             */
            versus?: (("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("str" | "dex" | "con" | "int" | "wis" | "cha"))[];
            /**
             * Success
             * @default []
             */
            success?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Fail
             * @default []
             */
            fail?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Choice
         * @description Pick `count` options under `key`. None are owed if it is `optional`, or if the choice `instead_of` is made.
         */
        Choice: {
            /** Key */
            key: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "skill" | "expertise" | "language" | "tool" | "subclass" | "option" | "enemy" | "terrain" | "increase" | "feat" | "cantrip" | "spell" | "ritual" | "arcanum" | "mastery" | "signature" | "forget";
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Count */
            count: number;
            /** Options */
            options: components["schemas"]["Option"][];
            /** Picked */
            picked: string[];
            /**
             * Optional
             * @default false
             */
            optional: boolean;
            /**
             * Repeats
             * @default false
             */
            repeats: boolean;
            /** Instead Of */
            instead_of: string | null;
        };
        /**
         * Choices
         * @description What a creature could do. `add_ons` can go in a spell's `using`.
         */
        Choices: {
            /** Actor */
            actor: string;
            /** Attacks */
            attacks: components["schemas"]["AttackChoice"][];
            /** Multiattack Targets */
            multiattack_targets: string[];
            /** Powers */
            powers: components["schemas"]["PowerChoice"][];
            /** Add Ons */
            add_ons: {
                [key: string]: string;
            };
            /** Can Stand */
            can_stand: boolean;
            /** Offers */
            offers: components["schemas"]["OfferHabit"][];
            /** Rolls Own Dice */
            rolls_own_dice: boolean;
        };
        /**
         * Chooser
         * @description Who chose an NPC's turn.
         */
        Chooser: {
            /** Actor Id */
            actor_id: string;
            /**
             * Chosen By
             * @enum {string}
             */
            chosen_by: "caller" | "tactics";
        };
        /**
         * Citation
         * @description Where a passage comes from. `content_hash` is the SHA-256 of its text.
         */
        Citation: {
            /** Snippet Id */
            snippet_id: string;
            /** Source Type */
            source_type: string;
            /** Source Id */
            source_id: string;
            /** Source Title */
            source_title: string;
            /** Section */
            section: string;
            /** Page */
            page: number | null;
            /** Content Hash */
            content_hash: string;
            /** License */
            license: string;
            /** Attribution */
            attribution: string;
        };
        /**
         * ClassOption
         * @description A class. `abilities` runs from the most useful down, and `starting_copper` is for buying gear.
         */
        ClassOption: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Hit Die */
            hit_die: number;
            /** Abilities */
            abilities: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /** Subclass */
            subclass: string;
            /** Kit */
            kit: components["schemas"]["KitChoice"][];
            /** Starting Copper */
            starting_copper: number;
            /** Ready Made Name */
            ready_made_name: string;
            /** Ready Made Race Id */
            ready_made_race_id: string;
        };
        /**
         * ClientConfiguration
         * @description How a client on this machine starts Lanthorn, as an entry of its `mcpServers`.
         */
        ClientConfiguration: {
            /** Command */
            command: string;
            /** Args */
            args: string[];
            /**
             * Env
             * @description It has a new token. An address of a database is never shown, and has to be filled in.
             */
            env: {
                [key: string]: string;
            };
        };
        /**
         * CollectionChange
         * @description What is left out stays as it is. `item_ids` replaces the books, before any are added or removed.
         */
        CollectionChange: {
            /** Expected Version */
            expected_version?: number | null;
            /** Name */
            name?: string | null;
            /** Description */
            description?: string | null;
            /** Item Ids */
            item_ids?: string[] | null;
            /**
             * Add Item Ids
             * @default []
             */
            add_item_ids?: string[];
            /**
             * Remove Item Ids
             * @default []
             */
            remove_item_ids?: string[];
        };
        /**
         * Combatant
         * @description A hero or a foe with its numbers.
         */
        Combatant: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Side
             * @enum {string}
             */
            side: "party" | "foes";
            /**
             * Health
             * @enum {string}
             */
            health: "unhurt" | "hurt" | "bloodied" | "down";
            /**
             * Status
             * @enum {string}
             */
            status: "up" | "dying" | "stable" | "dead";
            /** Out */
            out: ("fled" | "surrendered") | null;
            /** Conditions */
            conditions: string[];
            /** At */
            at: [
                number,
                number
            ] | null;
            /** Span */
            span: number;
            /** Is Npc */
            is_npc: boolean;
            /** Is Character */
            is_character: boolean;
            /** Is On Paper */
            is_on_paper: boolean;
            /** Is Hidden */
            is_hidden: boolean;
            /**
             * Monster Id
             * @description Its page in the bestiary.
             */
            monster_id: string | null;
            /** Description */
            description: string;
            /** Hp */
            hp: number;
            /** Max Hp */
            max_hp: number;
            /** Temp Hp */
            temp_hp: number;
            /** Armor Class */
            armor_class: number;
            /** Speed */
            speed: number;
            /** Saves */
            saves: {
                [key: string]: number;
            };
            /** Effects */
            effects: components["schemas"]["Lasting"][];
            /** Concentration */
            concentration: string | null;
            /** Exhaustion */
            exhaustion: number;
            /** Pools */
            pools: components["schemas"]["PoolLeft"][];
            /** Death Successes */
            death_successes: number;
            /** Death Failures */
            death_failures: number;
        };
        /**
         * Conceal
         * @description Hide a monster from the players, or show it to them.
         */
        Conceal: {
            /** Target */
            target: string;
            /** Hidden */
            hidden: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "conceal";
        };
        /**
         * ContextRequest
         * @description What the context is for, and how long it may be.
         */
        ContextRequest: {
            /**
             * Query
             * @description Brings in the rules that answer it, and puts the entries that it names first.
             */
            query?: string | null;
            /**
             * Max Chars
             * @default 8000
             */
            max_chars?: number;
            /**
             * Include Secrets
             * @description A narrator keeps a secret only by not being told it, so the default leaves them out for everyone.
             * @default false
             */
            include_secrets?: boolean;
        };
        /**
         * Copying
         * @description The name of the copy.
         */
        Copying: {
            /** Name */
            name?: string | null;
        };
        /**
         * Correct
         * @description Set whatever is given, past every rule. `left` is by pool, and `end` has the ids of lasting effects.
         */
        Correct: {
            /** Target */
            target: string;
            /**
             * Reason
             * @default
             */
            reason?: string;
            /** Hp */
            hp?: number | null;
            /** Temp Hp */
            temp_hp?: number | null;
            /** Status */
            status?: ("up" | "dying" | "stable" | "dead") | null;
            /** Exhaustion */
            exhaustion?: number | null;
            /** At */
            at?: [
                number,
                number
            ] | null;
            /** Left */
            left?: {
                [key: string]: number;
            };
            /**
             * End
             * @default []
             */
            end?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "correct";
        };
        /**
         * Countdown
         * @description A clock that is running. One that is only a deadline has no segments.
         */
        Countdown: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Filled */
            filled: number;
            /** Segments */
            segments: number;
            due: components["schemas"]["GameTime"] | null;
        };
        /**
         * Counter
         * @description Stops the spell being cast if it is of up to this level, and a higher one on a check.
         */
        Counter: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Counter */
            counter: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * Cure
         * @description Ends conditions or lasting effects by id: all of them, or with `one` the first that is there.
         *
         *     `disease` and `curse` also name whatever has that tag, and `concentration` is the target's hold on a spell.
         */
        Cure: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Cure */
            cure: string[];
            /**
             * One
             * @default false
             */
            one?: boolean;
        };
        /**
         * CustomDie
         * @description A die with faces of its own, which a formula rolls as in `2d[boost]`.
         */
        CustomDie: {
            /** Name */
            name: string;
            /** Faces */
            faces: components["schemas"]["Face"][];
            /** Description */
            description?: string | null;
        };
        /**
         * Damage
         * @description Dice notation such as `1d6+2`, or a plain number, and the type that it deals.
         */
        "Damage-Input": {
            /** Dice */
            dice: string;
            /**
             * Type
             * @enum {string}
             */
            type: "acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder";
        };
        /**
         * Damage
         * @description Dice notation such as `1d6+2`, or a plain number, and the type that it deals.
         */
        "Damage-Output": {
            /** Dice */
            dice: string;
            /**
             * Type
             * @enum {string}
             */
            type: "acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder";
        };
        /**
         * Harm
         * @description Damage, rolled once for all targets. With no `type` it is the attack's, and `form` is the one chosen.
         */
        Harm: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Damage */
            damage: number | string | {
                [key: string]: number | string;
            };
            /** Type */
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | "form" | null;
            /**
             * Drains
             * @description The target's hit point maximum falls by as much, until a long rest.
             * @default false
             */
            drains?: boolean;
            /**
             * Leeches
             * @description The share of it that the user regains.
             * @default 0
             */
            leeches?: number;
            /**
             * Each
             * @description It is rolled afresh for each target, as darts are.
             * @default false
             */
            each?: boolean;
        };
        /**
         * DeathSave
         * @description A death saving throw outside the turn order.
         */
        DeathSave: {
            /** Actor */
            actor: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "death_save";
        };
        /**
         * Decoy
         * @description In an `is-attacked` trigger, turns the attack on a false target with this armour class.
         */
        Decoy: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Decoy */
            decoy: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * Defense
         * @description One damage type resisted, ignored or doubled.
         *
         *     With `bypassed_by`, it holds only against weapon attacks that have none of those qualities.
         */
        Defense: {
            /**
             * Type
             * @enum {string}
             */
            type: "acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder";
            /**
             * Bypassed By
             * @default []
             */
            bypassed_by?: ("magical" | "silvered" | "adamantine")[];
        };
        /**
         * Definition
         * @description A game system.
         */
        "Definition-Input": {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Version
             * @default 1.0
             */
            version?: string;
            core_mechanic: components["schemas"]["Mechanic"];
            /**
             * Attributes
             * @default []
             */
            attributes?: components["schemas"]["Attribute"][];
            /**
             * Skills
             * @default []
             */
            skills?: components["schemas"]["Skill"][];
            /**
             * Resources
             * @default []
             */
            resources?: components["schemas"]["Resource"][];
            /**
             * Custom Dice
             * @default []
             */
            custom_dice?: components["schemas"]["CustomDie"][];
            /**
             * Ranks
             * @description Words that a sheet can give for a skill, each a formula of `level`.
             * @default {}
             */
            ranks?: {
                [key: string]: string;
            };
            /**
             * Ladder
             * @description A word for each total.
             * @default {}
             */
            ladder?: {
                [key: string]: string;
            };
            invoking?: components["schemas"]["Invoking"] | null;
            /** License */
            license?: string | null;
            /** Attribution */
            attribution?: string | null;
            /**
             * Reference
             * @description Where its rules can be read.
             */
            reference?: string | null;
        };
        /**
         * Definition
         * @description A game system.
         */
        "Definition-Output": {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Version
             * @default 1.0
             */
            version?: string;
            core_mechanic: components["schemas"]["Mechanic"];
            /**
             * Attributes
             * @default []
             */
            attributes?: components["schemas"]["Attribute"][];
            /**
             * Skills
             * @default []
             */
            skills?: components["schemas"]["Skill"][];
            /**
             * Resources
             * @default []
             */
            resources?: components["schemas"]["Resource"][];
            /**
             * Custom Dice
             * @default []
             */
            custom_dice?: components["schemas"]["CustomDie"][];
            /**
             * Ranks
             * @description Words that a sheet can give for a skill, each a formula of `level`.
             * @default {}
             */
            ranks?: {
                [key: string]: string;
            };
            /**
             * Ladder
             * @description A word for each total.
             * @default {}
             */
            ladder?: {
                [key: string]: string;
            };
            invoking?: components["schemas"]["Invoking"] | null;
            /** License */
            license?: string | null;
            /** Attribution */
            attribution?: string | null;
            /**
             * Reference
             * @description Where its rules can be read.
             */
            reference?: string | null;
        };
        /**
         * Deleted
         * @description What was deleted.
         */
        Deleted: {
            /** Id */
            id: string;
        };
        /**
         * Deposit
         * @description Money into the party's fund, or with a minus sign out of it.
         */
        Deposit: {
            /** Amount */
            amount: string;
            /**
             * Currency
             * @default gp
             */
            currency?: string;
            /**
             * Reason
             * @default
             */
            reason?: string;
        };
        /**
         * Diagnostics
         * @description What the text holds, and what was cut. It counts nothing that the text was not allowed to hold.
         */
        Diagnostics: {
            /** Chars */
            chars: number;
            /** Max Chars */
            max_chars: number;
            /** Truncated */
            truncated: boolean;
            /** Sections */
            sections: {
                [key: string]: components["schemas"]["SectionCount"];
            };
            /** Citations */
            citations: components["schemas"]["Citation"][];
            /** Skipped */
            skipped: components["schemas"]["Skipped"][];
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * Die
         * @description One die as it fell. `value` is what the face counts as, and `note` the last thing that happened to it.
         */
        Die: {
            /** Sides */
            sides: number;
            /** Face */
            face: number;
            /** Value */
            value: number;
            /** Kept */
            kept: boolean;
            /**
             * Fate
             * @default false
             */
            fate: boolean;
            /** Note */
            note: ("dropped" | "rerolled" | "exploded" | "raised" | "lowered" | "success" | "failure") | null;
            /** Tag */
            tag: string | null;
        };
        /**
         * Dispel
         * @description Ends spells of up to this level, and higher ones on a check.
         */
        Dispel: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Dispel */
            dispel: number | string | {
                [key: string]: number | string;
            };
            /**
             * Terrain
             * @description It ends only the zones of this terrain that its area touches, and makes no check.
             */
            terrain?: ("difficult" | "obscured" | "dark" | "lit") | null;
        };
        /**
         * Audition
         * @description How a model did as a DM, and the tokens that it took.
         */
        Audition: {
            /** Tasks */
            tasks: components["schemas"]["TaskResult"][];
            /** Tokens */
            tokens: number;
            /**
             * Recommended Mode
             * @enum {string}
             */
            recommended_mode: "freeform" | "guided";
        };
        /**
         * DmNotesView
         * @description What the AI DM keeps to itself.
         */
        DmNotesView: {
            /**
             * Notes
             * @description Its plan, as text by key.
             */
            notes: {
                [key: string]: string;
            };
            /**
             * Revealed
             * @description The keys of the notes that it has let the players read.
             */
            revealed: string[];
            /**
             * Story So Far
             * @description Its summary of the turns that have left its prompt.
             */
            story_so_far: string;
        };
        /**
         * DraftChange
         * @description A draft as it now stands. It need not be legal.
         */
        DraftChange: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            blueprint: components["schemas"]["Blueprint-Input"];
            /**
             * Step
             * @default
             */
            step?: string;
        };
        /**
         * Drift
         * @description Moves the zone whose trigger this is so many feet away from its maker.
         */
        Drift: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Drift */
            drift: number;
        };
        /**
         * Edge
         * @description Roll twice, and keep the better or the worse.
         */
        Edge: {
            /**
             * Applies To
             * @default []
             */
            applies_to?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "advantage" | "disadvantage";
            /**
             * Value
             * @default true
             * @constant
             */
            value?: true;
        };
        /**
         * Lean
         * @description An edge on one step's roll, for the targets that its guard admits as the other.
         */
        Lean: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Edge
             * @enum {string}
             */
            edge: "advantage" | "disadvantage";
        };
        /**
         * EditRequest
         * @description The turn to play in place of another.
         */
        EditRequest: {
            /** Input */
            input?: string | null;
            /**
             * Intent
             * @default do
             * @enum {string}
             */
            intent?: "do" | "say" | "ask";
            /** Action */
            action?: string | null;
            /** Move */
            move?: (components["schemas"]["Strike"] | components["schemas"]["Multiattack"] | components["schemas"]["Use"] | components["schemas"]["Cast"] | components["schemas"]["Walk"] | components["schemas"]["Stand"] | components["schemas"]["EndTurn"] | components["schemas"]["Check"] | components["schemas"]["DeathSave"] | components["schemas"]["Wait"] | components["schemas"]["EndEncounter"] | components["schemas"]["Hurt"] | components["schemas"]["Heal"] | components["schemas"]["SetCondition"] | components["schemas"]["Correct"] | components["schemas"]["Place"] | components["schemas"]["SetInitiative"] | components["schemas"]["Conceal"]) | null;
            /**
             * Character Ids
             * @default []
             */
            character_ids?: string[];
            /**
             * Share
             * @description Let the players read it. What a human game master types is otherwise private.
             * @default false
             */
            share?: boolean;
            /**
             * Discard
             * @description Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`.
             * @default false
             */
            discard?: boolean;
        };
        /**
         * Effect
         * @description Everything that one feature, trait, item, condition or lasting spell does.
         */
        "Effect-Input": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Narrative
             * @description It bears on no roll and no fight, so there is nothing to automate.
             * @default false
             */
            narrative?: boolean;
            /**
             * Partial
             * @description What of it is left to the game master.
             * @default
             */
            partial?: string;
            /**
             * Quiet
             * @description It is bookkeeping, and is neither announced nor listed.
             * @default false
             */
            quiet?: boolean;
            /**
             * Ability
             * @description The ability behind its `mod` and `dc`, if not the bearer's spellcasting ability.
             */
            ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | null;
            /**
             * Modifiers
             * @default []
             */
            modifiers?: components["schemas"]["Modifier"][];
            /**
             * Triggers
             * @default []
             */
            triggers?: components["schemas"]["Trigger-Input"][];
            use?: components["schemas"]["Power-Input"] | null;
            /**
             * Powers
             * @default {}
             */
            powers?: {
                [key: string]: components["schemas"]["Power-Input"];
            };
            uses?: components["schemas"]["Uses"] | null;
            grants?: components["schemas"]["Grants"] | null;
            casting?: components["schemas"]["Spellcasting"] | null;
            unarmored?: components["schemas"]["Unarmored"] | null;
            /**
             * Weapons
             * @default []
             */
            weapons?: components["schemas"]["WeaponChange"][];
            /**
             * Alters
             * @default []
             */
            alters?: components["schemas"]["Alteration"][];
            aura?: components["schemas"]["Aura-Input"] | null;
            /**
             * Terrain
             * @default []
             */
            terrain?: ("difficult" | "obscured" | "dark" | "lit")[];
            /**
             * Grows
             * @description By how many sizes the bearer is larger, where there is room.
             * @default 0
             * @enum {integer}
             */
            grows?: -1 | 0 | 1;
            /**
             * Implies
             * @default []
             */
            implies?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Stops
             * @default []
             */
            stops?: ("actions" | "reactions" | "movement" | "speech" | "casting" | "concentration" | "sight" | "healing" | "being-seen" | "being-noticed" | "harming-source" | "nearing-source" | "provoking" | "attacking" | "hiding" | "bolstering" | "presence" | "second-action" | "second-attack")[];
            /**
             * Allows
             * @default []
             */
            allows?: ("evasion" | "elusive" | "off-hand-modifier" | "hasted-action" | "readied" | "endless-reactions" | "lingering" | "shares-space" | "passes-creatures" | "passes-larger" | "ignores-difficult-ground" | "ignores-armor-weight" | "sees-invisible" | "sees-in-magical-darkness" | "hides-behind-creatures" | "casts-in-any-shape" | "strength-as-floor")[];
            /**
             * Counts As
             * @description For a stat block, which has no gear to tell by.
             * @default []
             */
            counts_as?: ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small")[];
            /**
             * Resistances
             * @default []
             */
            resistances?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Immunities
             * @default []
             */
            immunities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Condition Immunities
             * @default []
             */
            condition_immunities?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Wards
             * @default []
             */
            wards?: components["schemas"]["Ward"][];
            /**
             * Ignores
             * @description Spells, powers and tags that pass the bearer by.
             * @default []
             */
            ignores?: string[];
            /**
             * Broken By
             * @description A lasting effect ends when its bearer gains one of these conditions, or loses one of these faculties.
             * @default []
             */
            broken_by?: (("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("actions" | "reactions" | "movement" | "speech" | "casting" | "concentration" | "sight" | "healing" | "being-seen" | "being-noticed" | "harming-source" | "nearing-source" | "provoking" | "attacking" | "hiding" | "bolstering" | "presence" | "second-action" | "second-attack"))[];
            escape?: components["schemas"]["Escape"] | null;
        };
        /**
         * Effect
         * @description Everything that one feature, trait, item, condition or lasting spell does.
         */
        "Effect-Output": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Narrative
             * @description It bears on no roll and no fight, so there is nothing to automate.
             * @default false
             */
            narrative?: boolean;
            /**
             * Partial
             * @description What of it is left to the game master.
             * @default
             */
            partial?: string;
            /**
             * Quiet
             * @description It is bookkeeping, and is neither announced nor listed.
             * @default false
             */
            quiet?: boolean;
            /**
             * Ability
             * @description The ability behind its `mod` and `dc`, if not the bearer's spellcasting ability.
             */
            ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | null;
            /**
             * Modifiers
             * @default []
             */
            modifiers?: components["schemas"]["Modifier"][];
            /**
             * Triggers
             * @default []
             */
            triggers?: components["schemas"]["Trigger-Output"][];
            use?: components["schemas"]["Power-Output"] | null;
            /**
             * Powers
             * @default {}
             */
            powers?: {
                [key: string]: components["schemas"]["Power-Output"];
            };
            uses?: components["schemas"]["Uses"] | null;
            grants?: components["schemas"]["Grants"] | null;
            casting?: components["schemas"]["Spellcasting"] | null;
            unarmored?: components["schemas"]["Unarmored"] | null;
            /**
             * Weapons
             * @default []
             */
            weapons?: components["schemas"]["WeaponChange"][];
            /**
             * Alters
             * @default []
             */
            alters?: components["schemas"]["Alteration"][];
            aura?: components["schemas"]["Aura-Output"] | null;
            /**
             * Terrain
             * @default []
             */
            terrain?: ("difficult" | "obscured" | "dark" | "lit")[];
            /**
             * Grows
             * @description By how many sizes the bearer is larger, where there is room.
             * @default 0
             * @enum {integer}
             */
            grows?: -1 | 0 | 1;
            /**
             * Implies
             * @default []
             */
            implies?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Stops
             * @default []
             */
            stops?: ("actions" | "reactions" | "movement" | "speech" | "casting" | "concentration" | "sight" | "healing" | "being-seen" | "being-noticed" | "harming-source" | "nearing-source" | "provoking" | "attacking" | "hiding" | "bolstering" | "presence" | "second-action" | "second-attack")[];
            /**
             * Allows
             * @default []
             */
            allows?: ("evasion" | "elusive" | "off-hand-modifier" | "hasted-action" | "readied" | "endless-reactions" | "lingering" | "shares-space" | "passes-creatures" | "passes-larger" | "ignores-difficult-ground" | "ignores-armor-weight" | "sees-invisible" | "sees-in-magical-darkness" | "hides-behind-creatures" | "casts-in-any-shape" | "strength-as-floor")[];
            /**
             * Counts As
             * @description For a stat block, which has no gear to tell by.
             * @default []
             */
            counts_as?: ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small")[];
            /**
             * Resistances
             * @default []
             */
            resistances?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Immunities
             * @default []
             */
            immunities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Condition Immunities
             * @default []
             */
            condition_immunities?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Wards
             * @default []
             */
            wards?: components["schemas"]["Ward"][];
            /**
             * Ignores
             * @description Spells, powers and tags that pass the bearer by.
             * @default []
             */
            ignores?: string[];
            /**
             * Broken By
             * @description A lasting effect ends when its bearer gains one of these conditions, or loses one of these faculties.
             * @default []
             */
            broken_by?: (("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("actions" | "reactions" | "movement" | "speech" | "casting" | "concentration" | "sight" | "healing" | "being-seen" | "being-noticed" | "harming-source" | "nearing-source" | "provoking" | "attacking" | "hiding" | "bolstering" | "presence" | "second-action" | "second-attack"))[];
            escape?: components["schemas"]["Escape"] | null;
        };
        /**
         * Impose
         * @description Conditions, an effect, or both. It lasts as long as its spell, or until ended, unless `lasts` says.
         */
        "Impose-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Condition
             * @default []
             */
            condition?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            effect?: components["schemas"]["Effect-Input"] | null;
            /**
             * Id
             * @description Without one it has the id of its power. The same id from the same source replaces, and never stacks.
             */
            id?: string | null;
            /** Lasts */
            lasts?: string | null;
            /**
             * Repeat Save
             * @description A save as each of the target's turns ends, on which this ends.
             */
            repeat_save?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | null;
            /**
             * Ends On
             * @default []
             */
            ends_on?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Held
             * @description It ends if its source is incapacitated, or the two are parted.
             * @default false
             */
            held?: boolean;
            /**
             * Within
             * @description It ends if its source drops, or is farther away than this.
             */
            within?: number | null;
            /**
             * Amount
             * @description Rolled for each target, as the `{amount}` in the effect.
             */
            amount?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Stacks
             * @description Its `{amount}` adds to that of the same effect already there, from whatever source.
             * @default false
             */
            stacks?: boolean;
            /**
             * Fills
             * @description Hit points rise by as much as it raises their maximum.
             * @default false
             */
            fills?: boolean;
            escape?: components["schemas"]["Escape"] | null;
        };
        /**
         * Impose
         * @description Conditions, an effect, or both. It lasts as long as its spell, or until ended, unless `lasts` says.
         */
        "Impose-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Condition
             * @default []
             */
            condition?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            effect?: components["schemas"]["Effect-Output"] | null;
            /**
             * Id
             * @description Without one it has the id of its power. The same id from the same source replaces, and never stacks.
             */
            id?: string | null;
            /** Lasts */
            lasts?: string | null;
            /**
             * Repeat Save
             * @description A save as each of the target's turns ends, on which this ends.
             */
            repeat_save?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | null;
            /**
             * Ends On
             * @default []
             */
            ends_on?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Held
             * @description It ends if its source is incapacitated, or the two are parted.
             * @default false
             */
            held?: boolean;
            /**
             * Within
             * @description It ends if its source drops, or is farther away than this.
             */
            within?: number | null;
            /**
             * Amount
             * @description Rolled for each target, as the `{amount}` in the effect.
             */
            amount?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Stacks
             * @description Its `{amount}` adds to that of the same effect already there, from whatever source.
             * @default false
             */
            stacks?: boolean;
            /**
             * Fills
             * @description Hit points rise by as much as it raises their maximum.
             * @default false
             */
            fills?: boolean;
            escape?: components["schemas"]["Escape"] | null;
        };
        /**
         * Lasting
         * @description A condition or an effect, with who put it there and how many rounds it has left.
         */
        Lasting: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Conditions */
            conditions: string[];
            /** Source */
            source: string | null;
            /** Rounds Left */
            rounds_left: number | null;
        };
        /**
         * EncounterBrief
         * @description What sort of fight.
         */
        EncounterBrief: {
            /**
             * Seed
             * @description The same seed and input give the same result from the tables.
             */
            seed?: number | null;
            /**
             * Difficulty
             * @default medium
             * @enum {string}
             */
            difficulty?: "easy" | "medium" | "hard" | "deadly";
            /**
             * Theme
             * @description A monster, a type or a place, such as `goblins`, `undead` or `swamp`.
             */
            theme?: string | null;
            /** Party Level */
            party_level?: number | null;
            /**
             * Party Size
             * @description The defaults are the party's own, or four heroes.
             */
            party_size?: number | null;
        };
        /**
         * Layout
         * @description Where everyone would stand: the party first, and then the monsters in the order given.
         */
        Layout: {
            battlefield: components["schemas"]["Battlefield"];
            /** Creatures */
            creatures: components["schemas"]["Combatant"][];
        };
        /**
         * EndEncounter
         * @description Close the fight. If the party has won, it earns the experience of the foes that it overcame.
         */
        EndEncounter: {
            /** Winner */
            winner: ("party" | "foes") | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "end_encounter";
        };
        /**
         * End
         * @description Ends the lasting effect whose trigger or power this is.
         */
        End: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * End
             * @constant
             */
            end: "this";
        };
        /**
         * EndTurn
         * @description End this turn and start the next.
         */
        EndTurn: {
            /** Actor */
            actor: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "end_turn";
        };
        /**
         * Endpoint
         * @description An endpoint to ask for its models. With no key, the one saved for that address is used.
         */
        Endpoint: {
            /** Preset */
            preset?: ("openai" | "anthropic" | "gemini" | "openrouter" | "ollama" | "lmstudio" | "other") | null;
            /** Base Url */
            base_url?: string | null;
            /** Api Key */
            api_key?: string | null;
        };
        /**
         * Escape
         * @description How to break free with an action. With no `dc`, it is a contest against the holder's Athletics.
         */
        Escape: {
            /** Dc */
            dc?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Checks
             * @default [
             *       "athletics",
             *       "acrobatics"
             *     ]
             */
            checks?: (("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("str" | "dex" | "con" | "int" | "wis" | "cha"))[];
        };
        /**
         * Estimate
         * @description A figure, and the range that holds the true one nineteen times in twenty.
         */
        Estimate: {
            /** Value */
            value: number;
            /** Low */
            low: number;
            /** High */
            high: number;
        };
        /**
         * EventPage
         * @description Send `next_cursor` as `after` to read on. Once `has_ended`, no event will be added.
         */
        EventPage: {
            /** Items */
            items: components["schemas"]["LoggedEvent"][];
            /** Total */
            total: number;
            /** Next Cursor */
            next_cursor: number;
            /** Has More */
            has_more: boolean;
            /** Has Ended */
            has_ended: boolean;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * Exhaust
         * @description Levels of exhaustion gained, or lost if negative.
         */
        Exhaust: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Exhaust */
            exhaust: number;
        };
        /**
         * Face
         * @description A side of a custom die.
         */
        Face: {
            /** Label */
            label: string;
            /**
             * Value
             * @default 0
             */
            value?: number;
        };
        /**
         * Failure
         * @description What went wrong: a stable code, and a sentence that names the cause.
         */
        Failure: {
            /** Code */
            code: string;
            /** Message */
            message: string;
        };
        /**
         * Fault
         * @description One broken rule. `key` is the choice or field at fault, and `owed` means only that it is not finished.
         */
        Fault: {
            /** Rule */
            rule: string;
            /** Message */
            message: string;
            /** Key */
            key: string;
            /** Level */
            level: number | null;
            /**
             * Owed
             * @default false
             */
            owed: boolean;
        };
        /**
         * Feat
         * @description A feat, and the lowest scores that qualify for it.
         */
        "Feat-Input": {
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Minimum Scores
             * @default {}
             */
            minimum_scores?: {
                [key: string]: number;
            };
            effect?: components["schemas"]["Effect-Input"] | null;
        };
        /**
         * Feat
         * @description A feat, and the lowest scores that qualify for it.
         */
        "Feat-Output": {
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Minimum Scores
             * @default {}
             */
            minimum_scores?: {
                [key: string]: number;
            };
            effect?: components["schemas"]["Effect-Output"] | null;
        };
        /**
         * FeatureLine
         * @description A feature, trait, feat or background. `partial` says what of it is left to the game master.
         */
        FeatureLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Level */
            level: number | null;
            /** Automated */
            automated: boolean;
            /** Partial */
            partial: string;
        };
        /**
         * Fight
         * @description A fight. The action `move:COLUMN,ROW` goes to any square in `reachable`.
         */
        Fight: {
            /** Round */
            round: number;
            /**
             * Turn
             * @description Whose turn it is, unless that is a creature which the caller does not know of.
             */
            turn: string | null;
            /** Order */
            order: string[];
            /** Initiative */
            initiative: {
                [key: string]: number;
            };
            /** Size */
            size: [
                number,
                number
            ] | null;
            battlefield: components["schemas"]["Battlefield"];
            /** Zones */
            zones: components["schemas"]["ZoneShown"][];
            /** Feet Left */
            feet_left: number;
            /** Has Action */
            has_action: boolean;
            /**
             * Has Attack
             * @description Whether an Attack action that has begun has room for another.
             */
            has_attack: boolean;
            /** Has Bonus Action */
            has_bonus_action: boolean;
            /** Can React */
            can_react: string[];
            /** Reachable */
            reachable: [
                number,
                number
            ][];
            /** Question */
            question: string | null;
            /**
             * Waits For Gm
             * @description Whether a move has stopped for something that the game master must decide, such as a monster's reaction.
             */
            waits_for_gm: boolean;
            /**
             * Glimpsed
             * @description Those whose numbers are kept from the caller, and who are therefore not among the `creatures`.
             */
            glimpsed: components["schemas"]["Figure"][];
        };
        /**
         * Figure
         * @description What anyone who looks at a creature can tell. `at` is its top-left square, and `span` its width in squares.
         */
        Figure: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Side
             * @enum {string}
             */
            side: "party" | "foes";
            /**
             * Health
             * @enum {string}
             */
            health: "unhurt" | "hurt" | "bloodied" | "down";
            /**
             * Status
             * @enum {string}
             */
            status: "up" | "dying" | "stable" | "dead";
            /** Out */
            out: ("fled" | "surrendered") | null;
            /** Conditions */
            conditions: string[];
            /** At */
            at: [
                number,
                number
            ] | null;
            /** Span */
            span: number;
        };
        /**
         * Filter
         * @description A kind of creature. Every field that is given must hold.
         */
        Filter: {
            /**
             * Types
             * @default []
             */
            types?: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            /**
             * Not Types
             * @default []
             */
            not_types?: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            /**
             * Status
             * @default []
             */
            status?: ("up" | "dying" | "stable" | "dead")[];
            /**
             * Size
             * @description This size or smaller.
             */
            size?: ("tiny" | "small" | "medium" | "large" | "huge" | "gargantuan") | null;
            /** Min Size */
            min_size?: ("tiny" | "small" | "medium" | "large" | "huge" | "gargantuan") | null;
            /**
             * Sizes Larger
             * @description At most this many sizes larger than the one who asks.
             */
            sizes_larger?: number | null;
            /**
             * Max Hp
             * @description This many hit points left, or fewer.
             */
            max_hp?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Health
             * @description At most this share of its hit points left: 0.5 for half, and 0.999 for any wound at all.
             */
            health?: number | null;
            /**
             * Max Cr
             * @description Given by level, it counts in eighths: `{5: 4, 8: 8}` is 1/2 from level 5, and 1 from level 8.
             */
            max_cr?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Min Int */
            min_int?: number | null;
            /** Max Int */
            max_int?: number | null;
            /**
             * Has
             * @description Any one of these conditions or lasting effects.
             * @default []
             */
            has?: string[];
            /**
             * Lacks
             * @default []
             */
            lacks?: string[];
            /**
             * Has Mine
             * @description Any one of these, put there by the one who asks.
             * @default []
             */
            has_mine?: string[];
            /**
             * Not Immune
             * @default []
             */
            not_immune?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Hurt By
             * @description It is not immune to this damage.
             */
            hurt_by?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            /**
             * Wearing
             * @default []
             */
            wearing?: ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small")[];
            /**
             * Not Wearing
             * @default []
             */
            not_wearing?: ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small")[];
            /**
             * Traits
             * @description Any one of these features, such as `shapechanger`.
             * @default []
             */
            traits?: string[];
            /**
             * Not Traits
             * @default []
             */
            not_traits?: string[];
        };
        /**
         * Flanking
         * @description 5e: a melee attack with an ally on the target's far side has advantage, or this bonus.
         */
        Flanking: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "flanking";
            /**
             * Value
             * @default advantage
             */
            value?: ("advantage" | true) | number;
        };
        /**
         * ForkRequest
         * @description Where to fork. The default is the present.
         */
        ForkRequest: {
            /**
             * After Turn
             * @description The id or number of the copy's last turn, which may be one that was undone.
             */
            after_turn?: string | number | null;
            /** Title */
            title?: string | null;
        };
        /**
         * Gain
         * @description Something for the rest of this turn. A `spell` takes no action, and `movement` is for another's turn.
         */
        Gain: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Gain
             * @enum {string}
             */
            gain: "dash" | "disengage" | "action" | "spell" | "movement" | "follow-up";
            /**
             * Share
             * @description Of its speed, for `movement`.
             * @default 1
             */
            share?: number;
        };
        /**
         * GameSystem
         * @description A system. `warnings` names what in it is only a description, and decides no roll.
         */
        GameSystem: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Version
             * @default 1.0
             */
            version: string;
            core_mechanic: components["schemas"]["Mechanic"];
            /**
             * Attributes
             * @default []
             */
            attributes: components["schemas"]["Attribute"][];
            /**
             * Skills
             * @default []
             */
            skills: components["schemas"]["Skill"][];
            /**
             * Resources
             * @default []
             */
            resources: components["schemas"]["Resource"][];
            /**
             * Custom Dice
             * @default []
             */
            custom_dice: components["schemas"]["CustomDie"][];
            /**
             * Ranks
             * @description Words that a sheet can give for a skill, each a formula of `level`.
             * @default {}
             */
            ranks: {
                [key: string]: string;
            };
            /**
             * Ladder
             * @description A word for each total.
             * @default {}
             */
            ladder: {
                [key: string]: string;
            };
            invoking: components["schemas"]["Invoking"] | null;
            /** License */
            license: string | null;
            /** Attribution */
            attribution: string | null;
            /**
             * Reference
             * @description Where its rules can be read.
             */
            reference: string | null;
            /** Id */
            id: string;
            /** Adapter Key */
            adapter_key: string;
            /** Is Builtin */
            is_builtin: boolean;
            /** Revision */
            revision: number;
            /** Created At */
            created_at: string;
            /** Updated At */
            updated_at: string;
            /** Warnings */
            warnings: string[];
        };
        /**
         * GameTime
         * @description A moment of the story. A campaign begins on day 1 at 08:00.
         */
        GameTime: {
            /** Day */
            day: number;
            /** Hour */
            hour: number;
            /** Minute */
            minute: number;
        };
        /**
         * Gear
         * @description A line of the inventory. A magic kind of weapon or armour is written as in `weapon-1:longsword`.
         */
        Gear: {
            /** Item */
            item: string;
            /**
             * Quantity
             * @default 1
             */
            quantity?: number;
            /**
             * Equipped
             * @default false
             */
            equipped?: boolean;
            /**
             * Attuned
             * @default false
             */
            attuned?: boolean;
        };
        /**
         * GearLine
         * @description A line of the inventory. `weight` is of the whole line.
         */
        GearLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Quantity */
            quantity: number;
            /** Weight */
            weight: number;
            /** Equipped */
            equipped: boolean;
            /** Attuned */
            attuned: boolean;
            /** Needs Attunement */
            needs_attunement: boolean;
            /**
             * Can Be Equipped
             * @description Whether wearing or holding it can make a difference.
             */
            can_be_equipped: boolean;
            /** Has A Price */
            has_a_price: boolean;
            /**
             * Sale Copper
             * @description What `sale_pieces` of it fetch. The sum for a sale is rounded down to the copper.
             */
            sale_copper: number;
            /** Sale Pieces */
            sale_pieces: number;
            /** Is Treasure */
            is_treasure: boolean;
        };
        /**
         * Encounter
         * @description `encounter` can be given as it is to `balance_encounter`, or started.
         */
        Encounter: {
            /** Name */
            name: string;
            /** Flavor */
            flavor: string;
            /** Xp */
            xp: number;
            encounter: components["schemas"]["NewEncounter"];
        };
        /** EncounterResult */
        EncounterResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            output: components["schemas"]["Encounter"];
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * Shop
         * @description `stock` is at the prices asked.
         */
        Shop: {
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Keeper */
            keeper: string;
            /** Keeper Summary */
            keeper_summary: string;
            /** Flavor */
            flavor: string;
            /** Stock */
            stock: components["schemas"]["Goods"][];
        };
        /** ShopResult */
        ShopResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            output: components["schemas"]["Shop"];
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * Goods
         * @description One line of a parcel. `est_value` is for one piece, and it and `currency` are free text.
         */
        Goods: {
            /** Name */
            name: string;
            /**
             * Qty
             * @default 1
             */
            qty?: number;
            /**
             * Est Value
             * @default
             */
            est_value?: string;
            /**
             * Currency
             * @default
             */
            currency?: string;
            /**
             * Notes
             * @default
             */
            notes?: string;
        };
        /**
         * GrantRequest
         * @description Each number is added to what the character has, so one below zero takes away.
         */
        GrantRequest: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /**
             * Xp
             * @default 0
             */
            xp?: number;
            /**
             * Milestone
             * @description The character has earned one more level.
             * @default false
             */
            milestone?: boolean;
            /**
             * Copper
             * @description A gold piece is 100.
             * @default 0
             */
            copper?: number;
            /**
             * Items
             * @description By id, such as `potion-of-healing`. A magic weapon or armour names its shape, as in `weapon-1:longsword`.
             * @default {}
             */
            items?: {
                [key: string]: number;
            };
            /**
             * Story Items
             * @description Things that are in no rulebook, such as a letter or a keepsake.
             * @default []
             */
            story_items?: components["schemas"]["StoryItem"][];
            /**
             * Exhaustion
             * @default 0
             */
            exhaustion?: number;
            /**
             * Reason
             * @default
             */
            reason?: string;
        };
        /**
         * Granted
         * @description With a `proposal`, the grant waits for review and the character has not changed.
         */
        Granted: {
            character: components["schemas"]["Character"];
            proposal: components["schemas"]["Proposal"] | null;
        };
        /**
         * GrantedSpell
         * @description A spell that comes with a feature, a race or an item.
         */
        GrantedSpell: {
            /** Spell */
            spell: string;
            /**
             * From Level
             * @default 0
             */
            from_level?: number;
            /**
             * Uses
             * @description A number is so many times between rests.
             * @default slots
             */
            uses?: ("slots" | "at-will") | number;
            /**
             * Recharge
             * @default long
             * @enum {string}
             */
            recharge?: "short" | "long";
            /**
             * Slot
             * @description The level that it is cast at when it needs no slot.
             */
            slot?: number | null;
            /**
             * With A Slot
             * @description Each of its uses spends a slot as well.
             * @default false
             */
            with_a_slot?: boolean;
        };
        /**
         * Grants
         * @description Training, senses, speeds and spells.
         */
        Grants: {
            /**
             * Skills
             * @default []
             */
            skills?: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival")[];
            /**
             * Expertise
             * @default []
             */
            expertise?: ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival")[];
            /**
             * Saves
             * @default []
             */
            saves?: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /**
             * Weapons
             * @default []
             */
            weapons?: string[];
            /**
             * Armor
             * @default []
             */
            armor?: ("light" | "medium" | "heavy" | "shield")[];
            /**
             * Tools
             * @default []
             */
            tools?: string[];
            /**
             * Languages
             * @default []
             */
            languages?: string[];
            /**
             * Scores
             * @description Increases for good, which final scores already include.
             * @default {}
             */
            scores?: {
                [key: string]: number;
            };
            /**
             * Senses
             * @default {}
             */
            senses?: {
                [key: string]: number;
            };
            /**
             * Speeds
             * @default {}
             */
            speeds?: {
                [key: string]: number | "walk";
            };
            /**
             * Spells
             * @default []
             */
            spells?: components["schemas"]["GrantedSpell"][];
        };
        /**
         * Guard
         * @description The part of a rule that says when it applies. The other is whomever the bearer is dealing with.
         */
        Guard: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
        };
        /**
         * Heal
         * @description Hit points, or temporary ones, from the game master.
         */
        Heal: {
            /** Target */
            target: string;
            /** Amount */
            amount: number;
            /**
             * Temporary
             * @default false
             */
            temporary?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "heal";
        };
        /**
         * Mend
         * @description Hit points regained.
         */
        Mend: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Heal */
            heal: number | string | {
                [key: string]: number | string;
            };
            /**
             * Shared
             * @description The targets divide it, each in turn taking what it lacks, or the `amount` that the user names.
             * @default false
             */
            shared?: boolean;
            /**
             * Up To
             * @description It heals no further than this share of the maximum.
             * @default 1
             */
            up_to?: number;
        };
        /**
         * Held
         * @description A resource now, and its maximum if it has one.
         */
        Held: {
            /** Value */
            value: number;
            /** Maximum */
            maximum: number | null;
        };
        /**
         * Prospect
         * @description The chance that an attack hits a target, or that the target fails its save. No reaction is counted on.
         */
        Prospect: {
            /** Target */
            target: string;
            /**
             * Test
             * @enum {string}
             */
            test: "attack" | "save";
            /** Chance */
            chance: number;
            /** Edge */
            edge: ("advantage" | "disadvantage") | null;
        };
        /**
         * Homebrew
         * @description A character's own copies of records that the SRD lacks.
         */
        "Homebrew-Input": {
            /**
             * Backgrounds
             * @default {}
             */
            backgrounds?: {
                [key: string]: components["schemas"]["Background-Input"];
            };
            /**
             * Feats
             * @default {}
             */
            feats?: {
                [key: string]: components["schemas"]["Feat-Input"];
            };
            /**
             * Items
             * @default {}
             */
            items?: {
                [key: string]: components["schemas"]["ItemRule-Input"];
            };
            /**
             * Spells
             * @default {}
             */
            spells?: {
                [key: string]: components["schemas"]["Spell-Input"];
            };
        };
        /**
         * Homebrew
         * @description A character's own copies of records that the SRD lacks.
         */
        "Homebrew-Output": {
            /**
             * Backgrounds
             * @default {}
             */
            backgrounds?: {
                [key: string]: components["schemas"]["Background-Output"];
            };
            /**
             * Feats
             * @default {}
             */
            feats?: {
                [key: string]: components["schemas"]["Feat-Output"];
            };
            /**
             * Items
             * @default {}
             */
            items?: {
                [key: string]: components["schemas"]["ItemRule-Output"];
            };
            /**
             * Spells
             * @default {}
             */
            spells?: {
                [key: string]: components["schemas"]["Spell-Output"];
            };
        };
        /**
         * HouseRule
         * @description A house rule in a campaign.
         */
        HouseRule: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "one_time" | "scene" | "story" | "universe";
            /**
             * Scope Id
             * @description The scene or the story that it is for: the present one unless given. A story can be given by its name.
             */
            scope_id?: string | null;
            /** Target */
            target: string;
            /** Original */
            original: string;
            /** Override */
            override: string;
            /** Reason */
            reason?: string | null;
            /** Effect */
            effect?: (components["schemas"]["CheckBonus"] | components["schemas"]["Edge"] | components["schemas"]["OtherDice"] | components["schemas"]["MovedBands"] | components["schemas"]["MaximumCritical"] | components["schemas"]["QuickPotions"] | components["schemas"]["Flanking"] | components["schemas"]["RestLengths"]) | null;
            /** Id */
            id: string;
            /**
             * Times Used
             * @default 0
             */
            times_used?: number;
            /**
             * Active
             * @default true
             */
            active?: boolean;
        };
        /**
         * Hurt
         * @description Damage from the game master. It counts as an unsilvered weapon's, and with no `type` nothing resists it.
         */
        Hurt: {
            /** Target */
            target: string;
            /** Amount */
            amount: number;
            /** Type */
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            /**
             * Magical
             * @default false
             */
            magical?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "damage";
        };
        /**
         * Identity
         * @description Who a token is, and what it may do.
         */
        Identity: {
            /** User */
            user: string;
            /**
             * Role
             * @enum {string}
             */
            role: "gm" | "player" | "viewer";
            /** Scopes */
            scopes: ("rpg.rules.read" | "rpg.campaigns.read" | "rpg.campaigns.manage" | "rpg.sessions.read" | "rpg.sessions.manage" | "rpg.proposals.review" | "rpg.play" | "rpg.secrets.read" | "rpg.systems.manage" | "rpg.workbench" | "media.read" | "media.manage" | "chat.completions")[];
            /** Campaign Id */
            campaign_id: string | null;
            /**
             * Hero Id
             * @description The one hero that an invited player plays.
             */
            hero_id: string | null;
            /** Can Configure */
            can_configure: boolean;
        };
        /**
         * Provided
         * @description Sorts the targets by a guard, in which each is the other.
         */
        "Provided-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            provided: components["schemas"]["Guard"];
            /**
             * Then
             * @default []
             */
            then?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Otherwise
             * @default []
             */
            otherwise?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Provided
         * @description Sorts the targets by a guard, in which each is the other.
         */
        "Provided-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            provided: components["schemas"]["Guard"];
            /**
             * Then
             * @default []
             */
            then?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Otherwise
             * @default []
             */
            otherwise?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Imported
         * @description The new campaign, and its latest session if it has any.
         */
        Imported: {
            /** Campaign Id */
            campaign_id: string;
            /** Session Id */
            session_id: string | null;
        };
        /**
         * Improvement
         * @description What to have taken at a level that gave an increase or a feat.
         */
        Improvement: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /** Level */
            level: number;
            /**
             * Increase
             * @description One entry for each point.
             * @default []
             */
            increase?: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /** Feat */
            feat?: string | null;
        };
        /**
         * Invite
         * @description The token goes after `#key=` in the address of the campaign's `/seat` or `/screen`.
         */
        Invite: {
            /** Id */
            id: string;
            /** Hero Id */
            hero_id: string | null;
            /** Created At */
            created_at: string;
            /**
             * Token
             * @description None for a link that still works but cannot be shown, since the data folder lacks the key it was made with.
             */
            token: string | null;
        };
        /**
         * Invites
         * @description `addresses` has those at which other devices can reach this server. It is empty while that is on loopback.
         */
        Invites: {
            /** Items */
            items: components["schemas"]["Invite"][];
            /** Total */
            total: number;
            /** Addresses */
            addresses: string[];
        };
        /**
         * Invoking
         * @description Spending a point of a resource to have one of a character's or the scene's aspects add to a check.
         */
        Invoking: {
            /** Resource */
            resource: string;
            /**
             * Bonus
             * @default 2
             */
            bonus?: number;
        };
        /**
         * ItemRule
         * @description What an item does. `base` is the weapon or armour that it is a kind of, and `bonus` is its magic plus.
         */
        "ItemRule-Input": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /** Base */
            base?: string | null;
            /** Weight */
            weight?: number | null;
            /** Cost In Copper */
            cost_in_copper?: number | null;
            /**
             * Bonus
             * @default 0
             */
            bonus?: number;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Attunement
             * @default false
             */
            attunement?: boolean;
            /**
             * Consumable
             * @default false
             */
            consumable?: boolean;
            effect?: components["schemas"]["Effect-Input"] | null;
            /**
             * Treasure
             * @description Whether it sells for its full value, as gems and art objects do. By default an item with no rules does.
             */
            treasure?: boolean | null;
        };
        /**
         * ItemRule
         * @description What an item does. `base` is the weapon or armour that it is a kind of, and `bonus` is its magic plus.
         */
        "ItemRule-Output": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /** Base */
            base?: string | null;
            /** Weight */
            weight?: number | null;
            /** Cost In Copper */
            cost_in_copper?: number | null;
            /**
             * Bonus
             * @default 0
             */
            bonus?: number;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Attunement
             * @default false
             */
            attunement?: boolean;
            /**
             * Consumable
             * @default false
             */
            consumable?: boolean;
            effect?: components["schemas"]["Effect-Output"] | null;
            /**
             * Treasure
             * @description Whether it sells for its full value, as gems and art objects do. By default an item with no rules does.
             */
            treasure?: boolean | null;
        };
        /**
         * KitChoice
         * @description One line of a class's starting equipment. Its first option is taken unless another is named.
         */
        KitChoice: {
            /** Key */
            key: string;
            /** Options */
            options: components["schemas"]["KitOption"][];
        };
        /**
         * KitOption
         * @description Some things that come together.
         */
        KitOption: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Items */
            items: {
                [key: string]: number;
            };
        };
        /**
         * Ledger
         * @description Entries from the oldest, and the totals of all of them.
         */
        Ledger: {
            /** Items */
            items: components["schemas"]["Line"][];
            /** Total */
            total: number;
            totals: components["schemas"]["Totals"];
        };
        /**
         * Line
         * @description An entry in words and figures. `running` is the total after it: of the fund, of experience, or of loot held.
         */
        Line: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "loot" | "gold" | "xp";
            /** Name */
            name: string;
            /** Qty */
            qty: number | null;
            /**
             * Est Value
             * @default
             */
            est_value: string;
            /**
             * Amount
             * @description What the entry comes to, if that is a number.
             */
            amount: string | null;
            /** Currency */
            currency: string;
            /**
             * Status
             * @default
             */
            status: string;
            /** Holder */
            holder: string | null;
            /**
             * Shares
             * @default {}
             */
            shares: {
                [key: string]: string;
            };
            /** Remainder */
            remainder: string | null;
            /** Running */
            running: string | null;
            /**
             * Notes
             * @default
             */
            notes: string;
        };
        /**
         * Lengths
         * @description In hours.
         */
        Lengths: {
            /**
             * Short
             * @default 1
             */
            short?: number;
            /**
             * Long
             * @default 8
             */
            long?: number;
        };
        /**
         * Level
         * @description What was chosen at one level. A key is a `Pick`, with its source after a colon: `skill:half-elf`.
         *
         *     `hit_die` is the face rolled for hit points, or None for the fixed value.
         */
        Level: {
            /** Picks */
            picks: {
                [key: string]: string[];
            };
            /** Hit Die */
            hit_die: number | null;
        };
        /**
         * LevelChoices
         * @description What one level gives and asks. Picking an option can change the choices after it, so ask again after each.
         */
        LevelChoices: {
            /** Level */
            level: number;
            /** Features */
            features: components["schemas"]["Option"][];
            /** Choices */
            choices: components["schemas"]["Choice"][];
        };
        /**
         * LevelPicks
         * @description What is chosen at one level.
         */
        LevelPicks: {
            /**
             * Picks
             * @description The ids of the options picked, by each choice's `key`.
             * @default {}
             */
            picks?: {
                [key: string]: string[];
            };
            /**
             * Hit Die
             * @description The face rolled for hit points. Without one, the level gives its fixed value.
             */
            hit_die?: number | null;
        };
        /**
         * LevelUpPreview
         * @description The next level, with both sheets fully rested. There is no `after` while a pick names nothing that exists.
         */
        LevelUpPreview: {
            /** Valid */
            valid: boolean;
            /** Faults */
            faults: components["schemas"]["Fault"][];
            /** Level */
            level: number;
            /** Features */
            features: components["schemas"]["Option"][];
            /** Choices */
            choices: components["schemas"]["Choice"][];
            /** Picks */
            picks: {
                [key: string]: string[];
            };
            before: components["schemas"]["SheetView"];
            after: components["schemas"]["SheetView"] | null;
            preparation: components["schemas"]["Preparation"] | null;
        };
        /**
         * LevelUpRequest
         * @description The next level. Preview, validate and apply all take this.
         */
        LevelUpRequest: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /**
             * Picks
             * @description The ids of the options picked, by each choice's `key`. They are laid over the plan for this level.
             * @default {}
             */
            picks?: {
                [key: string]: string[];
            };
            /**
             * Suggest
             * @description Make sensible picks for whatever is still owed, and fill the list of prepared spells.
             * @default false
             */
            suggest?: boolean;
            /**
             * Roll Hit Points
             * @description Roll the Hit Die when the level is applied. A preview shows the fixed value.
             * @default false
             */
            roll_hit_points?: boolean;
            /**
             * Hit Die
             * @description The face of a Hit Die that the player rolled.
             */
            hit_die?: number | null;
            /** Prepared */
            prepared?: string[] | null;
            /**
             * Milestone
             * @description Take the level though it has not been earned. In a campaign that is the game master's to say.
             * @default false
             */
            milestone?: boolean;
        };
        /**
         * Verdict
         * @description Whether a level-up is legal, and every reason why not.
         */
        Verdict: {
            /** Valid */
            valid: boolean;
            /** Faults */
            faults: components["schemas"]["Fault"][];
        };
        /**
         * ListedRule
         * @description A house rule, with what the engine makes of its names.
         */
        ListedRule: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "one_time" | "scene" | "story" | "universe";
            /**
             * Scope Id
             * @description The scene or the story that it is for: the present one unless given. A story can be given by its name.
             */
            scope_id?: string | null;
            /** Target */
            target: string;
            /** Original */
            original: string;
            /** Override */
            override: string;
            /** Reason */
            reason?: string | null;
            /** Effect */
            effect?: (components["schemas"]["CheckBonus"] | components["schemas"]["Edge"] | components["schemas"]["OtherDice"] | components["schemas"]["MovedBands"] | components["schemas"]["MaximumCritical"] | components["schemas"]["QuickPotions"] | components["schemas"]["Flanking"] | components["schemas"]["RestLengths"]) | null;
            /** Id */
            id: string;
            /**
             * Times Used
             * @default 0
             */
            times_used?: number;
            /**
             * Active
             * @default true
             */
            active?: boolean;
            /**
             * Labels
             * @description Those of `applies_to` that are no skill, attribute or kind of roll, and reach only a check with that label.
             */
            labels: string[];
        };
        /**
         * LiveTable
         * @description `hero_id` is the caller's own hero, if they were invited to one. `log` has the latest last.
         */
        LiveTable: {
            /** Creatures */
            creatures: components["schemas"]["Combatant"][];
            fight: components["schemas"]["Fight"] | null;
            question: components["schemas"]["Question"] | null;
            /** Title */
            title: string;
            place: components["schemas"]["Listing"] | null;
            /** Hero Id */
            hero_id: string | null;
            /** Actions */
            actions: components["schemas"]["OfferedAction"][];
            /** Log */
            log: components["schemas"]["Happening"][];
            undo: components["schemas"]["Undo"] | null;
            /** Can Redo */
            can_redo: boolean;
            /** Rest Requests */
            rest_requests: components["schemas"]["RestRequested"][];
        };
        /**
         * LoggedEvent
         * @description An event in the log. An `abandoned` one has been undone by a rewind.
         */
        LoggedEvent: {
            /** Sequence */
            sequence: number;
            /** Event Type */
            event_type: string;
            /** Event Payload */
            event_payload: {
                [key: string]: unknown;
            };
            /**
             * Source Type
             * @enum {string}
             */
            source_type: "user" | "system" | "model" | "mcp" | "import";
            /** Session Id */
            session_id: string | null;
            /** Turn Id */
            turn_id: string | null;
            /** Abandoned */
            abandoned: boolean;
            /** Created At */
            created_at: string;
        };
        /**
         * Lookup
         * @description The best passages first. Where there are none, `message` says so.
         */
        Lookup: {
            /** Results */
            results: components["schemas"]["RuleResult"][];
            /**
             * Method
             * @enum {string}
             */
            method: "keywords" | "hybrid";
            /** Message */
            message: string | null;
        };
        /**
         * LookupDiagnostics
         * @description What was searched and what was not. It names nothing that the caller may not know of.
         */
        LookupDiagnostics: {
            /** Method */
            method: ("keywords" | "hybrid") | null;
            /**
             * Searched Srd
             * @default false
             */
            searched_srd: boolean;
            /**
             * Searched Item Ids
             * @default []
             */
            searched_item_ids: string[];
            /**
             * Skipped
             * @default []
             */
            skipped: components["schemas"]["Skipped"][];
            /**
             * Message
             * @description Says that nothing matched.
             */
            message: string | null;
            /** @description Why there is no answer, or no search. */
            error: components["schemas"]["Failure"] | null;
            /**
             * Dropped Citations
             * @description How many of the ids that the model cited were not in the evidence.
             * @default 0
             */
            dropped_citations: number;
            /**
             * Model Calls
             * @default 0
             */
            model_calls: number;
        };
        /**
         * Loot
         * @description Something found, or waiting to be. `holder` is who has claimed it.
         */
        Loot: {
            /** Name */
            name: string;
            /**
             * Qty
             * @default 1
             */
            qty?: number;
            /**
             * Est Value
             * @default
             */
            est_value?: string;
            /**
             * Currency
             * @default
             */
            currency?: string;
            /**
             * Notes
             * @default
             */
            notes?: string;
            /**
             * Kind
             * @default loot
             * @constant
             */
            kind?: "loot";
            /** Id */
            id: string;
            /**
             * Status
             * @default party
             * @enum {string}
             */
            status?: "hidden" | "party" | "claimed" | "sold";
            /** Holder */
            holder?: string | null;
        };
        /**
         * LootChange
         * @description What is left out stays as it is.
         */
        LootChange: {
            /** Name */
            name?: string | null;
            /** Qty */
            qty?: number | null;
            /** Est Value */
            est_value?: string | null;
            /** Currency */
            currency?: string | null;
            /** Notes */
            notes?: string | null;
            /** Hidden */
            hidden?: boolean | null;
        };
        /**
         * Claim
         * @description Who takes it, and how many of it. The default is all.
         */
        Claim: {
            /** Character Id */
            character_id: string;
            /** Qty */
            qty?: number | null;
        };
        /**
         * Lore
         * @description An article as it is kept.
         */
        Lore: {
            /** Title */
            title: string;
            /**
             * Body
             * @default
             */
            body?: string;
            /**
             * Entry Type
             * @description Such as `artifact`, `person`, `place`, `faction` or `history`.
             * @default note
             */
            entry_type?: string;
            /**
             * Secret
             * @default false
             */
            secret?: boolean;
            /** Id */
            id: string;
        };
        /**
         * LoreChange
         * @description What is left out stays as it is.
         */
        LoreChange: {
            /** Title */
            title?: string | null;
            /** Body */
            body?: string | null;
            /** Entry Type */
            entry_type?: string | null;
            /** Secret */
            secret?: boolean | null;
        };
        /**
         * MapPicture
         * @description A picture as it is kept. Its id goes in a battlefield's `image`.
         */
        MapPicture: {
            /** Id */
            id: string;
            /** Width */
            width: number;
            /** Height */
            height: number;
        };
        /**
         * MaximumCritical
         * @description 5e: a critical hit's dice all show their highest, or with `half` only those that a plain hit would roll.
         */
        MaximumCritical: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "max_critical_damage";
            /**
             * Value
             * @default true
             * @enum {unknown}
             */
            value?: true | "half";
        };
        /**
         * Mechanic
         * @description How a check is rolled and judged. `modifier` in the formula stands for what the check adds.
         */
        Mechanic: {
            /**
             * Type
             * @enum {string}
             */
            type: "d20" | "dice_pool" | "percentile" | "card" | "narrative";
            /** Formula */
            formula: string;
            /**
             * Success Type
             * @enum {string}
             */
            success_type: "meet_or_beat" | "roll_under" | "count_successes" | "highest_wins";
            /**
             * Success Threshold
             * @description The usual target. When successes are counted, it is the lowest face that is one.
             */
            success_threshold?: number | string | null;
            /**
             * Critical Success
             * @description What the first dice show, such as `20`, `19-20`, `<=5` or `96+`.
             */
            critical_success?: number | string | null;
            /** Critical Failure */
            critical_failure?: number | string | null;
            /**
             * Criticals Move
             * @default all_the_way
             * @enum {string}
             */
            criticals_move?: "all_the_way" | "one_step" | "nothing";
            /** Outcomes */
            outcomes?: components["schemas"]["Band"][] | null;
            /**
             * Outcomes By
             * @description What the bands measure. Unless given, the margin if they first change at about zero, or else the total.
             */
            outcomes_by?: ("margin" | "total") | null;
            /**
             * Deck
             * @description Without one, 52 playing cards worth 2 to 14.
             */
            deck?: components["schemas"]["Card"][] | null;
        };
        /**
         * MediaChange
         * @description A new title.
         */
        MediaChange: {
            /** Title */
            title: string;
            /** Expected Version */
            expected_version?: number | null;
        };
        /**
         * MediaCollection
         * @description `title` is its `name`. It is `processing` while any of its books is, and `failed` if all of them have.
         */
        MediaCollection: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Description */
            description: string;
            /** Item Ids */
            item_ids: string[];
            /**
             * Status
             * @enum {string}
             */
            status: "processing" | "ready" | "failed";
            /** Version */
            version: number;
            /** Created At */
            created_at: string;
        };
        /**
         * MediaItem
         * @description A book. `error` is why it failed, and `stated_title` is what the file calls itself.
         */
        MediaItem: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Filename */
            filename: string;
            /** Size */
            size: number;
            /** Content Hash */
            content_hash: string;
            /**
             * Status
             * @enum {string}
             */
            status: "processing" | "ready" | "failed";
            /** Error */
            error: string | null;
            /** Kind */
            kind: string | null;
            /** Stated Title */
            stated_title: string | null;
            /** Pages */
            pages: number | null;
            /** Passage Count */
            passage_count: number;
            progress: components["schemas"]["MediaProgress"];
            /** Version */
            version: number;
            /** Created At */
            created_at: string;
        };
        /**
         * MediaProgress
         * @description Each runs from 0 to 1. A book is searched by keyword once it is read, and by meaning too once it is embedded.
         */
        MediaProgress: {
            /** Reading */
            reading: number;
            /** Embedding */
            embedding: number;
        };
        /**
         * Memory
         * @description A fact with its place in the campaign. Only an active one is recalled; a pending one waits for a person.
         */
        Memory: {
            /** Text */
            text: string;
            /**
             * Kind
             * @default fact
             * @enum {string}
             */
            kind?: "place" | "npc" | "quest" | "scene" | "promise" | "clue" | "note" | "fact";
            /** Subject */
            subject?: string | null;
            /** Aspect */
            aspect?: string | null;
            /** Npc Id */
            npc_id?: string | null;
            /**
             * Confidence
             * @default 1
             */
            confidence?: number;
            /** Reason */
            reason?: string | null;
            /**
             * Replaces
             * @description The id of a memory that it supersedes.
             */
            replaces?: string | null;
            /** Id */
            id: string;
            /**
             * Status
             * @default active
             * @enum {string}
             */
            status?: "active" | "pending" | "inactive";
            /**
             * Pinned
             * @default false
             */
            pinned?: boolean;
            /**
             * Secret
             * @default false
             */
            secret?: boolean;
            /** Session Id */
            session_id?: string | null;
            /** Turn Id */
            turn_id?: string | null;
            /** Character Id */
            character_id?: string | null;
            /** Location Id */
            location_id?: string | null;
            /** Scene Id */
            scene_id?: string | null;
            /**
             * Held
             * @description Why it waits, while it is pending.
             */
            held?: ("doubtful" | "contradicts_pinned" | "contradicts_person") | null;
            /**
             * Supersedes
             * @description The memories that it took the place of, or would if it were approved.
             * @default []
             */
            supersedes?: string[];
            /**
             * Superseded By
             * @description The memory that made it inactive, if a person did not.
             */
            superseded_by?: string | null;
            /**
             * By Person
             * @description Whether a person wrote, corrected or approved it. The model cannot then replace it unasked.
             * @default false
             */
            by_person?: boolean;
            /**
             * Corrected From
             * @description What it said before each correction, the latest last.
             * @default []
             */
            corrected_from?: string[];
        };
        /**
         * Revision
         * @description A change to a memory. What is left out stays as it is.
         */
        Revision: {
            /** Text */
            text?: string | null;
            /** Pinned */
            pinned?: boolean | null;
            /** Active */
            active?: boolean | null;
            /** Secret */
            secret?: boolean | null;
            /**
             * Reason
             * @description Why, in place of the reason that it was kept for.
             */
            reason?: string | null;
        };
        /**
         * MemoryOperation
         * @description A change to a memory, a search, or the index catching up.
         */
        MemoryOperation: {
            /** Created At */
            created_at: string;
            /**
             * Duration Ms
             * @default 0
             */
            duration_ms: number;
            error: components["schemas"]["Failure"] | null;
            /**
             * Operation
             * @enum {string}
             */
            operation: "add" | "update" | "delete" | "search" | "index";
            /**
             * Backend
             * @enum {string}
             */
            backend: "log" | "mem0" | "keywords";
            /** Query */
            query: string | null;
            /**
             * Memory Ids
             * @default []
             */
            memory_ids: string[];
            /**
             * Texts
             * @default []
             */
            texts: string[];
        };
        /**
         * ModelCall
         * @description One request to a model, with its raw reply. `prompt` names the template and its version.
         */
        ModelCall: {
            /** Created At */
            created_at: string;
            /**
             * Duration Ms
             * @default 0
             */
            duration_ms: number;
            error: components["schemas"]["Failure"] | null;
            /** Purpose */
            purpose: string;
            /** Model */
            model: string;
            /** Prompt */
            prompt: string;
            /** Messages */
            messages: components["schemas"]["PromptMessage"][];
            /**
             * Tools
             * @description The names of the tools that the model could call natively.
             * @default []
             */
            tools: string[];
            /**
             * Reply
             * @description Its text, and then a line of JSON for each tool that it called.
             */
            reply: string;
            /** Prompt Tokens */
            prompt_tokens: number;
            /**
             * Cached Tokens
             * @description Those of the prompt's tokens that the endpoint read from its cache.
             * @default 0
             */
            cached_tokens: number;
            /** Completion Tokens */
            completion_tokens: number;
            /** Tokens Estimated */
            tokens_estimated: boolean;
            /**
             * Cost Usd
             * @description What it cost at the time, or null if the model's price was not known. It is estimated if its tokens are.
             */
            cost_usd: number | null;
            /** Is Retry */
            is_retry: boolean;
        };
        /**
         * ModelChoice
         * @description No model, the built-in one, a GGUF file whose path or name on Hugging Face is `name`, or a model at an endpoint.
         *
         *     `preset` says whose API the endpoint speaks. Without it, a well-known address or server is recognised.
         */
        ModelChoice: {
            /**
             * Provider
             * @enum {string}
             */
            provider: "none" | "local" | "gguf" | "endpoint";
            /** Name */
            name?: string | null;
            /** Preset */
            preset?: ("openai" | "anthropic" | "gemini" | "openrouter" | "ollama" | "lmstudio" | "other") | null;
            /** Base Url */
            base_url?: string | null;
            /** Api Key */
            api_key?: string | null;
            /** Mode */
            mode?: ("freeform" | "guided") | null;
        };
        /**
         * ModelSettings
         * @description The model's status, with the endpoints that the settings page offers.
         */
        ModelSettings: {
            /** Preset */
            preset?: ("openai" | "anthropic" | "gemini" | "openrouter" | "ollama" | "lmstudio" | "other") | null;
            /** Window */
            window?: number | null;
            price?: components["schemas"]["TokenPrice"] | null;
            /** Chosen */
            chosen: boolean;
            /**
             * Provider
             * @enum {string}
             */
            provider: "none" | "local" | "gguf" | "endpoint";
            /** Name */
            name: string | null;
            /** Base Url */
            base_url: string | null;
            /** Has Key */
            has_key: boolean;
            /**
             * Mode
             * @enum {string}
             */
            mode: "freeform" | "guided";
            /**
             * State
             * @enum {string}
             */
            state: "none" | "downloading" | "converting" | "loading" | "ready" | "failed";
            /** Done */
            done: number;
            /** Total */
            total: number;
            /** Error */
            error: string | null;
            built_in: components["schemas"]["BuiltInStatus"];
            /** Missing Packages */
            missing_packages: string[];
            /** Presets */
            presets: components["schemas"]["Preset"][];
        };
        /**
         * ModelTest
         * @description The outcome of one real turn, and of the audition that follows if it is played.
         */
        ModelTest: {
            /** Preset */
            preset?: ("openai" | "anthropic" | "gemini" | "openrouter" | "ollama" | "lmstudio" | "other") | null;
            /** Window */
            window?: number | null;
            price?: components["schemas"]["TokenPrice"] | null;
            /** Ok */
            ok: boolean;
            /** Model */
            model: string | null;
            /** Seconds */
            seconds: number;
            /** Message */
            message: string;
            audition?: components["schemas"]["Audition"] | null;
        };
        /**
         * Modifier
         * @description Changes a roll or a statistic.
         */
        Modifier: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** To */
            to: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("attack" | "attacked" | "check" | "save" | "damage" | "healing" | "healed" | "armor_class" | "speed" | "max_hp" | "spell_dc" | "attacks" | "critical_range" | "critical_dice"))[];
            /**
             * Add
             * @default 0
             */
            add?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Type
             * @description Of dice added to damage. Without one they deal what the rest does.
             */
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            /**
             * At Least
             * @description A floor under a statistic, under damage, or under the d20 of a roll.
             */
            at_least?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Times
             * @default 1
             */
            times?: number;
            /** Edge */
            edge?: ("advantage" | "disadvantage" | "critical" | "fail" | "maximum") | null;
            /**
             * Reroll
             * @description A die that shows this or less is rolled again, once.
             * @default 0
             */
            reroll?: number;
            /**
             * Once
             * @description The lasting effect ends when this has applied.
             * @default false
             */
            once?: boolean;
        };
        /**
         * MonsterChange
         * @description The whole stat block as it should now read.
         */
        MonsterChange: {
            /** Expected Version */
            expected_version: number;
            /** Block */
            block: components["schemas"]["StatBlock-Input"];
            /**
             * Exactly
             * @description Keep every number as it is sent. Otherwise unchanged XP follows a new challenge rating, and an attack's unchanged
             *     damage at range, in two hands or at half strength follows its new damage.
             * @default false
             */
            exactly?: boolean;
        };
        /**
         * Monster
         * @description A whole stat block. The SRD's have version 0, and can be copied but not changed.
         */
        Monster: {
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Block */
            block: components["schemas"]["StatBlock-Output"];
            /** Is Own */
            is_own: boolean;
        };
        /**
         * MonsterSummary
         * @description A line of the bestiary.
         */
        MonsterSummary: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Size */
            size: string;
            /** Type */
            type: string;
            /** Challenge Rating */
            challenge_rating: number;
            /** Armor Class */
            armor_class: number;
            /** Hit Points */
            hit_points: number;
            /** Is Own */
            is_own: boolean;
        };
        /**
         * Monsters
         * @description Some monsters of one kind. Those with no square line up facing the party.
         */
        Monsters: {
            /**
             * Monster
             * @description An SRD id such as `giant-rat`, or the id of one of your own.
             */
            monster: string;
            /** Name */
            name?: string | null;
            /**
             * Count
             * @default 1
             */
            count?: number;
            /**
             * At
             * @default []
             */
            at?: [
                number,
                number
            ][];
            /** Hp */
            hp?: number | null;
            /**
             * Side
             * @default foes
             * @enum {string}
             */
            side?: "party" | "foes";
            /**
             * Surprised
             * @default false
             */
            surprised?: boolean;
            /**
             * Initiative
             * @description One number for them all. Without it, each rolls.
             */
            initiative?: number | null;
            /**
             * Hidden
             * @description The players do not know of them until they are revealed, or come to blows.
             * @default false
             */
            hidden?: boolean;
        };
        /**
         * Question
         * @description Something that one creature must settle before a move can finish.
         *
         *     An offer is answered `yes`, `no`, or one of its `options`, of which `yes` means the first. `margin` is by how
         *     much the roll that it would change has succeeded or failed. For `dice`, `offer` is the roll, and the answer is
         *     its faces, or `no` to have them rolled.
         */
        Question: {
            /** Creature */
            creature: string;
            /**
             * Kind
             * @default offer
             * @enum {string}
             */
            kind: "offer" | "dice";
            /** Offer */
            offer: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /**
             * Options
             * @default []
             */
            options: string[];
            /**
             * Habit
             * @default ask
             * @enum {string}
             */
            habit: "ask" | "always" | "never";
            /** Margin */
            margin: number | null;
        };
        /**
         * MoveRequest
         * @description One move. With `play_npcs`, the built-in tactics then play until a player has something to decide.
         */
        MoveRequest: {
            /** Move */
            move: components["schemas"]["Strike"] | components["schemas"]["Multiattack"] | components["schemas"]["Use"] | components["schemas"]["Cast"] | components["schemas"]["Walk"] | components["schemas"]["Stand"] | components["schemas"]["EndTurn"] | components["schemas"]["Check"] | components["schemas"]["DeathSave"] | components["schemas"]["Wait"] | components["schemas"]["EndEncounter"] | components["schemas"]["Hurt"] | components["schemas"]["Heal"] | components["schemas"]["SetCondition"] | components["schemas"]["Correct"] | components["schemas"]["Place"] | components["schemas"]["SetInitiative"] | components["schemas"]["Conceal"];
            /**
             * Play Npcs
             * @default false
             */
            play_npcs?: boolean;
        };
        /**
         * Played
         * @description What came of a request, in the engine's own sentences and roll by roll.
         */
        Played: {
            /** Creatures */
            creatures: components["schemas"]["Combatant"][];
            fight: components["schemas"]["Fight"] | null;
            question: components["schemas"]["Question"] | null;
            /**
             * Npc Options
             * @description If it is an NPC's turn, what it could do, in the terms of an NPC move.
             */
            npc_options: {
                [key: string]: unknown;
            } | null;
            /** Happened */
            happened: string[];
            /** Rolls */
            rolls: components["schemas"]["RollCard"][];
            /** Choosers */
            choosers: components["schemas"]["Chooser"][];
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * MovedBands
         * @description A number makes every outcome that much harder to reach. A list replaces the system's outcomes.
         */
        MovedBands: {
            /**
             * Applies To
             * @default []
             */
            applies_to?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "outcome_bands";
            /** Value */
            value: number | components["schemas"]["Band"][];
        };
        /**
         * Movement
         * @description Where to go: to a square, or as far as possible toward a creature.
         */
        Movement: {
            /** To */
            to?: [
                number,
                number
            ] | null;
            /** Toward */
            toward?: string | null;
        };
        /**
         * Multiattack
         * @description Every attack of the first routine that can be made. The last target takes those left over.
         */
        Multiattack: {
            /** Actor */
            actor: string;
            /** Targets */
            targets: string[];
            /**
             * Using
             * @default []
             */
            using?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "multiattack";
        };
        /**
         * NewArc
         * @description A story to begin, which ends the one before it.
         */
        NewArc: {
            /** Name */
            name: string;
        };
        /**
         * NewCampaign
         * @description A campaign to create.
         */
        NewCampaign: {
            /** Title */
            title: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /** Default Adapter Key */
            default_adapter_key: string;
            /**
             * Solo
             * @default false
             */
            solo?: boolean;
        };
        /**
         * NewCharacter
         * @description A finished blueprint.
         */
        NewCharacter: {
            blueprint: components["schemas"]["Blueprint-Input"];
            /**
             * Draft Id
             * @description The draft that it grew from, which is then deleted.
             */
            draft_id?: string | null;
        };
        /**
         * NewCollection
         * @description `title` will do for `name`, and `media_ids`, `media_item_ids` or `items` for `item_ids`.
         */
        NewCollection: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Item Ids
             * @default []
             */
            item_ids?: string[];
        };
        /**
         * NewEncounter
         * @description Monsters against the living party.
         */
        NewEncounter: {
            /** Monsters */
            monsters: components["schemas"]["Monsters"][];
            /**
             * Party At
             * @default {}
             */
            party_at?: {
                [key: string]: [
                    number,
                    number
                ];
            };
            /**
             * Party Initiative
             * @description For those who have rolled their own.
             * @default {}
             */
            party_initiative?: {
                [key: string]: number;
            };
            /**
             * Party Surprised
             * @default false
             */
            party_surprised?: boolean;
            /**
             * Feet Apart
             * @default 30
             */
            feet_apart?: number;
            /**
             * @default {
             *       "light": "bright",
             *       "walls": [],
             *       "difficult": [],
             *       "low_obstacles": [],
             *       "high_obstacles": [],
             *       "has_grid": true
             *     }
             */
            ground?: components["schemas"]["Ground"];
            /**
             * Reinforces
             * @description They join the fight that is on.
             * @default false
             */
            reinforces?: boolean;
            /**
             * By Hand
             * @description The game master plays the monsters, in place of the tactics, and keeps their numbers from the players.
             * @default false
             */
            by_hand?: boolean;
            /**
             * Own Dice
             * @description With `by_hand`, each of the monsters' rolls waits for the game master to type in its faces.
             * @default false
             */
            own_dice?: boolean;
        };
        /**
         * NewEvent
         * @description A story event to record.
         */
        NewEvent: {
            /**
             * Event Type
             * @enum {string}
             */
            event_type: "scene.updated" | "actor.upserted" | "npc.upserted" | "quest.upserted" | "inventory.item.upserted" | "location.upserted" | "faction.upserted" | "clock.updated" | "ruling.added" | "roll.recorded" | "note.added" | "rule.reference.added" | "scene.removed" | "actor.removed" | "npc.removed" | "quest.removed" | "inventory.item.removed" | "location.removed" | "faction.removed" | "clock.removed" | "ruling.removed" | "roll.removed" | "note.removed" | "rule.reference.removed" | "ruling.resolved";
            /**
             * Event Payload
             * @description Needs its id, such as `npc_id`. `name`, `summary`, `text` and `status` are text, `secret` is true or false, and
             *     any other field is kept as given.
             */
            event_payload: {
                [key: string]: unknown;
            };
        };
        /**
         * NewEvents
         * @description A batch that is recorded whole or not at all.
         */
        NewEvents: {
            /**
             * Expected Last Event Sequence
             * @description The campaign's `last_event_sequence`, as last read.
             */
            expected_last_event_sequence: number;
            /** Events */
            events: components["schemas"]["NewEvent"][];
            /**
             * Source Type
             * @description A user may lower theirs to `model` or `import`.
             */
            source_type?: ("user" | "system" | "model" | "mcp" | "import") | null;
        };
        /**
         * NewInvite
         * @description Whom the link is for. With no hero it opens the player screen.
         */
        NewInvite: {
            /** Hero Id */
            hero_id?: string | null;
        };
        /**
         * NewLoot
         * @description A parcel's item as it is. One that is `hidden` is kept from the players until it is found.
         */
        NewLoot: {
            /** Name */
            name: string;
            /**
             * Qty
             * @default 1
             */
            qty?: number;
            /**
             * Est Value
             * @default
             */
            est_value?: string;
            /**
             * Currency
             * @default
             */
            currency?: string;
            /**
             * Notes
             * @default
             */
            notes?: string;
            /**
             * Hidden
             * @default false
             */
            hidden?: boolean;
            /**
             * Default Currency
             * @description The currency of a value that is a bare number, unless the line is coins whose name gives theirs.
             * @default
             */
            default_currency?: string;
        };
        /**
         * NewMonster
         * @description A stat block, or the id of one to copy.
         */
        NewMonster: {
            /** Block */
            block?: components["schemas"]["StatBlock-Input"] | null;
            /** Copy Of */
            copy_of?: string | null;
            /** Name */
            name?: string | null;
        };
        /**
         * NewPaperHero
         * @description A party member by name, armour class and hit points.
         */
        NewPaperHero: {
            /** Armor Class */
            armor_class: number;
            /** Hit Points */
            hit_points: number;
            /**
             * Speed
             * @default 30
             */
            speed?: number;
            /**
             * Saves
             * @description The bonuses for saves that the engine rolls. Any that is left out is 0.
             * @default {}
             */
            saves?: {
                [key: string]: number;
            };
            /** Name */
            name: string;
        };
        /**
         * NewRulesPacks
         * @description The whole list, in place of the one before. `expected_version` is the campaign's or the session's own.
         */
        NewRulesPacks: {
            /** Expected Version */
            expected_version: number;
            /** Refs */
            refs: components["schemas"]["Ref-Input"][];
        };
        /**
         * NewSession
         * @description A session to start.
         */
        NewSession: {
            /** Title */
            title: string;
            /** Adapter Key */
            adapter_key?: string | null;
        };
        /**
         * NewSessionPacks
         * @description A session's whole list. A source that the open session detaches or makes secret is so for later sessions too.
         */
        NewSessionPacks: {
            /** Expected Version */
            expected_version: number;
            /** Refs */
            refs: components["schemas"]["Ref-Input"][];
            /**
             * This Session Only
             * @description Leave the list that new sessions start with as it is.
             * @default false
             */
            this_session_only?: boolean;
        };
        /**
         * Npc
         * @description `flavor` is what anyone can see.
         */
        Npc: {
            /** Name */
            name: string;
            /**
             * Pronoun
             * @enum {string}
             */
            pronoun: "she" | "he" | "they";
            /** Role */
            role: string;
            /** Flavor */
            flavor: string;
            /** Manner */
            manner: string;
            /** Wants */
            wants: string;
            /** Secret */
            secret: string;
        };
        /**
         * NpcBrief
         * @description Who is wanted.
         */
        NpcBrief: {
            /**
             * Seed
             * @description The same seed and input give the same result from the tables.
             */
            seed?: number | null;
            /**
             * Use Model
             * @description Let a capable model, if there is one, rewrite what the tables give.
             * @default true
             */
            use_model?: boolean;
            /**
             * Role
             * @description Such as `innkeeper`. The default is any trade.
             */
            role?: string | null;
            /** Game System */
            game_system?: string | null;
        };
        /**
         * NpcMove
         * @description One NPC's turn. It stands up first, and moves before it acts, but after a Dash, a Disengage or an escape.
         *
         *     `target_ids` says whom each attack, dart or ray is on. `attack` is an attack's id or `multiattack`, which goes on
         *     with the last target named. Without one, the NPC makes its Multiattack, or else its first attack.
         *
         *     `legal_options` plays nothing, and asks what the NPC could do.
         */
        NpcMove: {
            /** Actor Id */
            actor_id: string;
            /**
             * Intent
             * @default
             */
            intent?: string;
            /**
             * Action Type
             * @enum {string}
             */
            action_type: "attack" | "cast" | "feature" | "dash" | "disengage" | "dodge" | "grapple" | "shove" | "escape" | "hide" | "help" | "ready" | "flee" | "surrender" | "wait" | "legal_options";
            /**
             * Target Ids
             * @default []
             */
            target_ids?: string[];
            movement?: components["schemas"]["Movement"] | null;
            /** Attack */
            attack?: string | null;
            /** Spell */
            spell?: string | null;
            /** Feature */
            feature?: string | null;
            /** Form */
            form?: string | null;
            /** At */
            at?: [
                number,
                number
            ] | null;
            /** @default {} */
            resource_request?: components["schemas"]["ResourceRequest"];
            /**
             * Ends Turn
             * @description With false, the next move is the same NPC's, such as its bonus action.
             * @default true
             */
            ends_turn?: boolean;
            /**
             * Narrative Note
             * @default
             */
            narrative_note?: string;
        };
        /**
         * NpcMovesRequest
         * @description The NPCs' turns from now on, in order. With `play_rest`, the built-in tactics play any that are left.
         */
        NpcMovesRequest: {
            /**
             * Moves
             * @default []
             */
            moves?: components["schemas"]["NpcMove"][];
            /**
             * Play Rest
             * @default false
             */
            play_rest?: boolean;
        };
        /** NpcResult */
        NpcResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            output: components["schemas"]["Npc"];
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * Numbers
         * @description What a sheet holds. What is left out has the system's default, and a resource is then fresh.
         */
        Numbers: {
            /**
             * Level
             * @default 1
             */
            level?: number;
            /**
             * Attributes
             * @default {}
             */
            attributes?: {
                [key: string]: number;
            };
            /**
             * Skills
             * @description A number, or one of the system's ranks.
             * @default {}
             */
            skills?: {
                [key: string]: number | string;
            };
            /**
             * Resources
             * @default {}
             */
            resources?: {
                [key: string]: number;
            };
            /**
             * Maximums
             * @description Of resources, in place of what the system calculates.
             * @default {}
             */
            maximums?: {
                [key: string]: number;
            };
            /**
             * Aspects
             * @default []
             */
            aspects?: string[];
        };
        /**
         * OfferHabit
         * @description An offer that the creature can get, and how it is answered.
         */
        OfferHabit: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Habit
             * @enum {string}
             */
            habit: "ask" | "always" | "never";
        };
        /**
         * OfferedAction
         * @description Something that can be done next, by sending its `id` as a turn's `action`.
         */
        OfferedAction: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "talk" | "try" | "travel" | "attack" | "fight" | "answer";
            /** Detail */
            detail: string | null;
            /**
             * Suggested
             * @description The last input may have meant this, and the DM is asking before it acts. These come first, by likelihood.
             * @default false
             */
            suggested: boolean;
        };
        /**
         * OpenPassage
         * @description A passage, with those before and after it in reading order.
         */
        OpenPassage: {
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Summary */
            summary: string;
            /** Score */
            score: number;
            /** Origin */
            origin: string;
            citation: components["schemas"]["SessionCitation"];
            /** Before */
            before: components["schemas"]["SessionRule"][];
            /** After */
            after: components["schemas"]["SessionRule"][];
        };
        /**
         * Option
         * @description Something that can be picked, unless `barred` says why not. `level` is a spell's.
         */
        Option: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Text
             * @default
             */
            text: string;
            /** Level */
            level: number | null;
            /** Barred */
            barred: string | null;
        };
        /**
         * OracleQuestion
         * @description A question with a yes or a no for an answer.
         */
        OracleQuestion: {
            /** Question */
            question: string;
            /**
             * Likelihood
             * @default even
             * @enum {string}
             */
            likelihood?: "very_unlikely" | "unlikely" | "even" | "likely" | "very_likely";
        };
        /**
         * OtherDice
         * @description Another formula, such as `2d10` or `3d6 + modifier`.
         */
        OtherDice: {
            /**
             * Applies To
             * @default []
             */
            applies_to?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "dice_formula";
            /** Value */
            value: string;
        };
        /**
         * Chance
         * @description An exact chance, and the nearest number to it.
         */
        lanthorn__operations__systems__Chance: {
            /** Fraction */
            fraction: string;
            /** Probability */
            probability: number;
        };
        /**
         * OutfitRequest
         * @description Changes to what a character wears, holds and has prepared. Items and spells go by their ids.
         */
        OutfitRequest: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /**
             * Equip
             * @default []
             */
            equip?: string[];
            /**
             * Unequip
             * @default []
             */
            unequip?: string[];
            /**
             * Attune
             * @default []
             */
            attune?: string[];
            /**
             * Unattune
             * @default []
             */
            unattune?: string[];
            /**
             * Drop
             * @default {}
             */
            drop?: {
                [key: string]: number;
            };
            /**
             * Prepared
             * @description The whole list of prepared spells, without those that are always prepared.
             */
            prepared?: string[] | null;
        };
        /**
         * Overrides
         * @description What the game master lays over a derived sheet.
         *
         *     `numbers` is keyed by statistic: `armor_class`, `max_hp`, `speed`, `spell_dc`, `spell_attack`, `initiative`, an
         *     ability such as `str`, `save:dex`, `skill:stealth` or `passive:perception`.
         */
        "Overrides-Input": {
            /** Numbers */
            numbers?: {
                [key: string]: number;
            };
            /**
             * Resistances
             * @default []
             */
            resistances?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            /**
             * Immunities
             * @default []
             */
            immunities?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
        };
        /**
         * Overrides
         * @description What the game master lays over a derived sheet.
         *
         *     `numbers` is keyed by statistic: `armor_class`, `max_hp`, `speed`, `spell_dc`, `spell_attack`, `initiative`, an
         *     ability such as `str`, `save:dex`, `skill:stealth` or `passive:perception`.
         */
        "Overrides-Output": {
            /** Numbers */
            numbers: {
                [key: string]: number;
            };
            /**
             * Resistances
             * @default []
             */
            resistances: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            /**
             * Immunities
             * @default []
             */
            immunities: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
        };
        /** Page[AuditedTurn] */
        Page_AuditedTurn_: {
            /** Items */
            items: components["schemas"]["AuditedTurn"][];
            /** Total */
            total: number;
        };
        /** Page[Campaign] */
        Page_Campaign_: {
            /** Items */
            items: components["schemas"]["Campaign"][];
            /** Total */
            total: number;
        };
        /** Page[CatalogEntry] */
        Page_CatalogEntry_: {
            /** Items */
            items: components["schemas"]["CatalogEntry"][];
            /** Total */
            total: number;
        };
        /** Page[CharacterDraft] */
        Page_CharacterDraft_: {
            /** Items */
            items: components["schemas"]["CharacterDraft"][];
            /** Total */
            total: number;
        };
        /** Page[CharacterSummary] */
        Page_CharacterSummary_: {
            /** Items */
            items: components["schemas"]["CharacterSummary"][];
            /** Total */
            total: number;
        };
        /** Page[GameSystem] */
        Page_GameSystem_: {
            /** Items */
            items: components["schemas"]["GameSystem"][];
            /** Total */
            total: number;
        };
        /** Page[HouseRule] */
        Page_HouseRule_: {
            /** Items */
            items: components["schemas"]["HouseRule"][];
            /** Total */
            total: number;
        };
        /** Page[ListedRule] */
        Page_ListedRule_: {
            /** Items */
            items: components["schemas"]["ListedRule"][];
            /** Total */
            total: number;
        };
        /** Page[Loot] */
        Page_Loot_: {
            /** Items */
            items: components["schemas"]["Loot"][];
            /** Total */
            total: number;
        };
        /** Page[Lore] */
        Page_Lore_: {
            /** Items */
            items: components["schemas"]["Lore"][];
            /** Total */
            total: number;
        };
        /** Page[MediaCollection] */
        Page_MediaCollection_: {
            /** Items */
            items: components["schemas"]["MediaCollection"][];
            /** Total */
            total: number;
        };
        /** Page[MediaItem] */
        Page_MediaItem_: {
            /** Items */
            items: components["schemas"]["MediaItem"][];
            /** Total */
            total: number;
        };
        /** Page[MemoryOperation] */
        Page_MemoryOperation_: {
            /** Items */
            items: components["schemas"]["MemoryOperation"][];
            /** Total */
            total: number;
        };
        /** Page[Memory] */
        Page_Memory_: {
            /** Items */
            items: components["schemas"]["Memory"][];
            /** Total */
            total: number;
        };
        /** Page[MonsterSummary] */
        Page_MonsterSummary_: {
            /** Items */
            items: components["schemas"]["MonsterSummary"][];
            /** Total */
            total: number;
        };
        /** Page[Privilege] */
        Page_Privilege_: {
            /** Items */
            items: components["schemas"]["Privilege"][];
            /** Total */
            total: number;
        };
        /** Page[Recap] */
        Page_Recap_: {
            /** Items */
            items: components["schemas"]["Recap"][];
            /** Total */
            total: number;
        };
        /** Page[SavedResult] */
        Page_SavedResult_: {
            /** Items */
            items: components["schemas"]["SavedResult"][];
            /** Total */
            total: number;
        };
        /** Page[Session] */
        Page_Session_: {
            /** Items */
            items: components["schemas"]["Session"][];
            /** Total */
            total: number;
        };
        /** Page[SnapshotSummary] */
        Page_SnapshotSummary_: {
            /** Items */
            items: components["schemas"]["SnapshotSummary"][];
            /** Total */
            total: number;
        };
        /** Page[Tool] */
        Page_Tool_: {
            /** Items */
            items: components["schemas"]["Tool"][];
            /** Total */
            total: number;
        };
        /** Page[str] */
        Page_str_: {
            /** Items */
            items: string[];
            /** Total */
            total: number;
        };
        /**
         * PaperHeroChange
         * @description A party member's numbers, and a new name if they are to have one.
         */
        PaperHeroChange: {
            /** Armor Class */
            armor_class: number;
            /** Hit Points */
            hit_points: number;
            /**
             * Speed
             * @default 30
             */
            speed?: number;
            /**
             * Saves
             * @description The bonuses for saves that the engine rolls. Any that is left out is 0.
             * @default {}
             */
            saves?: {
                [key: string]: number;
            };
            /** Name */
            name?: string | null;
        };
        /**
         * Parcel
         * @description `total` is that of the items whose values are numbers in the parcel's `currency`.
         */
        Parcel: {
            /** Flavor */
            flavor: string;
            /** Items */
            items: components["schemas"]["Goods"][];
            /** Kind */
            kind: string;
            /** Budget */
            budget: string;
            /** Currency */
            currency: string;
            /** Total */
            total: string;
            /**
             * By Model
             * @default false
             */
            by_model?: boolean;
        };
        /**
         * ParcelBrief
         * @description Where the loot comes from, in any words.
         */
        ParcelBrief: {
            /**
             * Seed
             * @description The same seed and input give the same result from the tables.
             */
            seed?: number | null;
            /**
             * Use Model
             * @description Let a capable model, if there is one, rewrite what the tables give.
             * @default true
             */
            use_model?: boolean;
            /**
             * Source
             * @description Such as `dragon hoard` or `pickpocketed noble`.
             */
            source: string;
            /**
             * Party Level
             * @description The default is the party's.
             */
            party_level?: number | null;
            /**
             * Wealth
             * @description `destitute`, `poor`, `average`, `rich` or `opulent`.
             */
            wealth?: string | null;
            /**
             * Game System
             * @description A system or a genre, if it is not the campaign's.
             */
            game_system?: string | null;
            /**
             * Keep
             * @description Lines that are locked. They come first, as they are, and the rest is made to fill the budget.
             * @default []
             */
            keep?: components["schemas"]["Goods"][];
            /**
             * Lines
             * @description How many new lines to make, such as 1 to reroll one.
             */
            lines?: number | null;
        };
        /** ParcelResult */
        ParcelResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            output: components["schemas"]["Parcel"];
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * Part
         * @description One term of a bonus, with its reason.
         */
        Part: {
            /** Amount */
            amount: number;
            /** Reason */
            reason: string;
        };
        /**
         * Place
         * @description Put a creature's counter on a square.
         */
        Place: {
            /** Target */
            target: string;
            /** At */
            at: [
                number,
                number
            ];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "place";
        };
        /**
         * PlanChange
         * @description The whole plan: for each level to come, picks by the `key` of their choice. Any may be left open.
         */
        PlanChange: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /** Plan */
            plan: {
                [key: string]: {
                    [key: string]: string[];
                };
            };
        };
        /**
         * PlanPreview
         * @description One level to come, given what is planned before it, and the faults of the whole plan.
         */
        PlanPreview: {
            /** Level */
            level: number;
            /** Features */
            features: components["schemas"]["Option"][];
            /** Choices */
            choices: components["schemas"]["Choice"][];
            /** Faults */
            faults: components["schemas"]["Fault"][];
        };
        /**
         * PlanQuery
         * @description A plan to look over, and the level whose choices to list.
         */
        PlanQuery: {
            /** Plan */
            plan: {
                [key: string]: {
                    [key: string]: string[];
                };
            };
            /** Level */
            level: number;
        };
        /**
         * PoolLeft
         * @description Slots, uses, Hit Dice or missiles.
         */
        PoolLeft: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Left */
            left: number;
            /** Size */
            size: number;
        };
        /**
         * PoolLine
         * @description Slots, Hit Dice or a feature's uses.
         */
        PoolLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Size */
            size: number;
            /** Left */
            left: number;
            /** Recharge */
            recharge: string;
        };
        /**
         * Power
         * @description Something that a creature does: what it costs, whom it reaches, and its steps.
         */
        "Power-Input": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Input"] | null;
            /**
             * At
             * @description The moments at which it fires. With any, it is never used as a move of its own.
             * @default []
             */
            at?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
        };
        /**
         * Power
         * @description Something that a creature does: what it costs, whom it reaches, and its steps.
         */
        "Power-Output": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Output"] | null;
            /**
             * At
             * @description The moments at which it fires. With any, it is never used as a move of its own.
             * @default []
             */
            at?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
        };
        /**
         * PowerChoice
         * @description A standard action, a feature, an item or a spell. Send it as a move whose `do` is this `do`.
         */
        PowerChoice: {
            /** Id */
            id: string;
            /**
             * Do
             * @enum {string}
             */
            do: "use" | "cast";
            /**
             * Kind
             * @enum {string}
             */
            kind: "action" | "feature" | "item" | "spell";
            /** Name */
            name: string;
            /** Text */
            text: string;
            /**
             * Cost
             * @enum {string}
             */
            cost: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /** Level */
            level: number | null;
            /** Is Automated */
            is_automated: boolean;
            /** Concentration */
            concentration: boolean;
            /** Ritual */
            ritual: boolean;
            /**
             * Aim
             * @enum {string}
             */
            aim: "self" | "creatures" | "square";
            /**
             * Takes Square
             * @description Whether `at` means anything to it, as it may to one that is aimed at creatures.
             */
            takes_square: boolean;
            /** Range */
            range: number | null;
            /** Area */
            area: string | null;
            /**
             * Most Targets
             * @description By the level of the slot, or under 0 if it takes none.
             */
            most_targets: {
                [key: string]: number;
            };
            /** Repeats Targets */
            repeats_targets: boolean;
            /** Targets */
            targets: string[];
            /** Forms */
            forms: string[];
            /** Slots */
            slots: number[];
            /** Takes Amount */
            takes_amount: boolean;
            /** Left */
            left: number | null;
            /** Refusal */
            refusal: string | null;
        };
        /**
         * PreferencesRequest
         * @description Preferences for one creature.
         */
        PreferencesRequest: {
            /** Actor Id */
            actor_id: string;
            /**
             * Habits
             * @description By offer, such as `shield`, `divine-smite` or `opportunity-attack`.
             * @default {}
             */
            habits?: {
                [key: string]: "ask" | "always" | "never";
            };
            /** Rolls Own Dice */
            rolls_own_dice?: boolean | null;
            /**
             * Is Npc
             * @description The built-in tactics or the DM play it, as a companion or a foe.
             */
            is_npc?: boolean | null;
        };
        /**
         * Preparable
         * @description `preparation` is null for a character who prepares no spells.
         */
        Preparable: {
            preparation: components["schemas"]["Preparation"] | null;
        };
        /**
         * Preparation
         * @description What a character may prepare. `always` are prepared besides, and do not count.
         */
        Preparation: {
            /** Limit */
            limit: number;
            /** Prepared */
            prepared: string[];
            /** Always */
            always: string[];
            /** Options */
            options: components["schemas"]["Option"][];
        };
        /**
         * Preset
         * @description A well-known provider. `key_variable` is the environment variable that usually holds its API key.
         */
        Preset: {
            /**
             * Key
             * @enum {string}
             */
            key: "openai" | "anthropic" | "gemini" | "openrouter" | "ollama" | "lmstudio" | "other";
            /** Label */
            label: string;
            /** Base Url */
            base_url: string;
            /** Needs Key */
            needs_key: boolean;
            /** Key Variable */
            key_variable?: string | null;
        };
        /**
         * Preview
         * @description What a move would reach, or why it would be refused. `squares` is an area, or the path of a walk.
         */
        Preview: {
            /** Refusal */
            refusal: string | null;
            /**
             * Targets
             * @default []
             */
            targets: string[];
            /**
             * Squares
             * @default []
             */
            squares: [
                number,
                number
            ][];
            /**
             * Prospects
             * @default []
             */
            prospects: components["schemas"]["Prospect"][];
            /**
             * Provokes
             * @description Those whose reach a walk would leave.
             * @default []
             */
            provokes: string[];
        };
        /**
         * PreviewRequest
         * @description A move to try without making it.
         */
        PreviewRequest: {
            /** Move */
            move: components["schemas"]["Strike"] | components["schemas"]["Multiattack"] | components["schemas"]["Use"] | components["schemas"]["Cast"] | components["schemas"]["Walk"] | components["schemas"]["Stand"] | components["schemas"]["EndTurn"] | components["schemas"]["Check"] | components["schemas"]["DeathSave"] | components["schemas"]["Wait"] | components["schemas"]["EndEncounter"] | components["schemas"]["Hurt"] | components["schemas"]["Heal"] | components["schemas"]["SetCondition"] | components["schemas"]["Correct"] | components["schemas"]["Place"] | components["schemas"]["SetInitiative"] | components["schemas"]["Conceal"];
        };
        /**
         * Previously
         * @description The story so far, with no secret in it, whoever asks. `text` is empty until there is something to tell.
         */
        Previously: {
            /** Session Id */
            session_id: string | null;
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Open Quests
             * @default []
             */
            open_quests: string[];
        };
        /**
         * Privilege
         * @description A scope, what it allows, and the roles that have it.
         */
        Privilege: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "rpg.rules.read" | "rpg.campaigns.read" | "rpg.campaigns.manage" | "rpg.sessions.read" | "rpg.sessions.manage" | "rpg.proposals.review" | "rpg.play" | "rpg.secrets.read" | "rpg.systems.manage" | "rpg.workbench" | "media.read" | "media.manage" | "chat.completions";
            /** Allows */
            allows: string;
            /** Roles */
            roles: ("gm" | "player" | "viewer")[];
        };
        /**
         * Problem
         * @description What went wrong. `code` is stable, and `detail` is a sentence for a person.
         */
        Problem: {
            /**
             * Type
             * @default about:blank
             */
            type: string;
            /** Title */
            title: string;
            /** Status */
            status: number;
            /** Code */
            code: string;
            /** Detail */
            detail: string;
        };
        /**
         * PromptMessage
         * @description One message sent to a model.
         */
        PromptMessage: {
            /** Role */
            role: string;
            /** Content */
            content: string;
        };
        /**
         * Proposal
         * @description `conflicted` is never stored: it is a pending one whose ground has shifted, and `conflicts` says how.
         */
        Proposal: {
            /** Id */
            id: string;
            /** Campaign Id */
            campaign_id: string;
            /** Session Id */
            session_id: string;
            /**
             * Status
             * @default pending
             * @enum {string}
             */
            status: "pending" | "conflicted" | "applied" | "rejected";
            /**
             * Source Type
             * @enum {string}
             */
            source_type: "user" | "system" | "model" | "mcp" | "import";
            /** Proposed By */
            proposed_by: string;
            /** Base Sequence */
            base_sequence: number;
            /** Events */
            events: components["schemas"]["ProposedEvent"][];
            /** Changes */
            changes: components["schemas"]["Change"][];
            /**
             * Conflicts
             * @default []
             */
            conflicts: string[];
            /** Created At */
            created_at: string;
            /** Reviewed By */
            reviewed_by: string | null;
            /** Reviewer Token Id */
            reviewer_token_id: string | null;
            /** Review Notes */
            review_notes: string | null;
            /** Reviewed At */
            reviewed_at: string | null;
            /**
             * Original Events
             * @description What was proposed, if the reviewer edited it.
             */
            original_events: components["schemas"]["ProposedEvent"][] | null;
            /**
             * Committed Sequences
             * @default []
             */
            committed_sequences: number[];
            /**
             * Applied Before At
             * @description The first event of each earlier time that it was applied and then undone.
             * @default []
             */
            applied_before_at: number[];
        };
        /**
         * ProposalPage
         * @description Proposals, with the sequence that applying one must expect.
         */
        ProposalPage: {
            /** Items */
            items: components["schemas"]["Proposal"][];
            /** Total */
            total: number;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * ProposedEvent
         * @description A story event that has passed validation.
         */
        ProposedEvent: {
            /** Event Type */
            event_type: string;
            /** Event Payload */
            event_payload: {
                [key: string]: unknown;
            };
        };
        /**
         * Push
         * @description Moves the target this many feet straight away from the user, or toward it if negative.
         */
        Push: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Push */
            push: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * QuickBuild
         * @description What is already decided. With only a `class_id` in the blueprint, the answer is that class's ready-made hero.
         */
        QuickBuild: {
            /**
             * @default {
             *       "name": "",
             *       "background_id": "acolyte",
             *       "method": "standard-array",
             *       "scores": {},
             *       "levels": [
             *         {
             *           "picks": {}
             *         }
             *       ],
             *       "kit": {},
             *       "prepared": []
             *     }
             */
            blueprint?: components["schemas"]["Blueprint-Input"];
            /**
             * Level
             * @description Levels are added to the blueprint until it has this many.
             * @default 1
             */
            level?: number;
            /**
             * Seed
             * @description Varies the race and the details.
             */
            seed?: number | null;
        };
        /**
         * QuickPotions
         * @description 5e: drinking a potion is a bonus action. Giving one to another still takes an action.
         */
        QuickPotions: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "potion_bonus_action";
            /**
             * Value
             * @default true
             * @constant
             */
            value?: true;
        };
        /**
         * RaceOption
         * @description A race that can be played, as its subrace if it has one.
         */
        RaceOption: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Ability Bonuses */
            ability_bonuses: {
                [key: string]: number;
            };
            /** Speed */
            speed: number;
            /** Traits */
            traits: components["schemas"]["Option"][];
        };
        /**
         * Range
         * @description Normal and long range in feet.
         */
        "Range-Input": {
            /** Normal */
            normal: number;
            /** Long */
            long: number;
        };
        /**
         * Range
         * @description Normal and long range in feet.
         */
        "Range-Output": {
            /** Normal */
            normal: number;
            /** Long */
            long: number;
        };
        /**
         * Rebuilt
         * @description How many memories are now in the index, and how many the table had otherwise than the log.
         */
        Rebuilt: {
            /** Indexed */
            indexed: number;
            /** Repaired */
            repaired: number;
        };
        /**
         * Recap
         * @description `text` is the players' recap, whoever asks. `edited_text`, `notices` and `model_calls` are a game master's.
         */
        Recap: {
            /** Id */
            id: string;
            /** Session Id */
            session_id: string;
            /** Number */
            number: number;
            /** Version */
            version: number;
            /** Through Sequence */
            through_sequence: number;
            /** Text */
            text: string;
            /**
             * Written By
             * @enum {string}
             */
            written_by: "events" | "model" | "gm";
            /** Facts */
            facts: components["schemas"]["RecapFact"][];
            /** Notes */
            notes: components["schemas"]["RecapNote"][];
            /** Edited Text */
            edited_text: string | null;
            /**
             * Notices
             * @default []
             */
            notices: components["schemas"]["Failure"][];
            /**
             * Model Calls
             * @default []
             */
            model_calls: components["schemas"]["ModelCall"][];
            /** Created At */
            created_at: string;
        };
        /**
         * RecapChange
         * @description What is left out stays as it is.
         */
        RecapChange: {
            /** Expected Version */
            expected_version?: number | null;
            /**
             * Edited Text
             * @description What the players read in place of the recap's own text. An empty one goes back to that.
             */
            edited_text?: string | null;
            /**
             * Notes
             * @description All of them.
             */
            notes?: components["schemas"]["RecapNote"][] | null;
        };
        /**
         * RecapFact
         * @description One thing that lasts, with the event and the turn that it came from.
         */
        RecapFact: {
            /** Text */
            text: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "place" | "npc" | "quest" | "scene" | "promise" | "clue" | "note" | "fact" | "faction" | "item" | "clock" | "ruling" | "party";
            /** Sequence */
            sequence: number;
            /** Turn Id */
            turn_id: string | null;
            /** Turn Number */
            turn_number: number | null;
            /** Memory Id */
            memory_id: string | null;
            /**
             * Secret
             * @default false
             */
            secret: boolean;
        };
        /**
         * RecapNote
         * @description A game master's own note on a session. Players see it only if it is marked as not secret.
         */
        RecapNote: {
            /**
             * Kind
             * @default other
             * @enum {string}
             */
            kind?: "summary" | "npc" | "place" | "quest" | "loot" | "ruling" | "prep" | "other";
            /** Text */
            text: string;
            /**
             * Secret
             * @default true
             */
            secret?: boolean;
        };
        /**
         * RecapRequest
         * @description How to make a recap.
         */
        RecapRequest: {
            /**
             * Use Model
             * @description Whether a capable model, if there is one, writes the facts up.
             * @default true
             */
            use_model?: boolean;
        };
        /**
         * Recorded
         * @description Either `committed_events` or `proposal` is empty.
         */
        Recorded: {
            /** Committed Events */
            committed_events: components["schemas"]["LoggedEvent"][];
            proposal: components["schemas"]["Proposal"] | null;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * Recover
         * @description Regains spent slots below 6th level, up to this many levels: the highest first, from the `slot` named.
         */
        Recover: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Recover */
            recover: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * Recovery
         * @description An occasion that some resource `recovers_on`, such as `long_rest`.
         */
        Recovery: {
            /** Occasion */
            occasion: string;
        };
        /**
         * Recruit
         * @description Who joins the party: a copy of one of your own characters, or a quick build of a class.
         */
        Recruit: {
            /** Character Id */
            character_id?: string | null;
            /** Class Id */
            class_id?: string | null;
            /** Race Id */
            race_id?: string | null;
            /**
             * Level
             * @default 1
             */
            level?: number;
            /**
             * Seed
             * @description Without one, a quick build is the class's ready-made hero.
             */
            seed?: number | null;
            /** Name */
            name?: string | null;
            /**
             * Player
             * @description The one user who may play them. Without one, any player may.
             */
            player?: string | null;
        };
        /**
         * Ref
         * @description A book or a collection that is attached.
         */
        "Ref-Input": {
            /**
             * Source Type
             * @enum {string}
             */
            source_type: "media_item" | "media_collection";
            /** Source Id */
            source_id: string;
            /**
             * Display Name
             * @description What the list calls it. The default is the source's own name.
             */
            display_name?: string | null;
            /**
             * Enabled
             * @default true
             */
            enabled?: boolean;
            /**
             * Secret
             * @description A secret one is the human game master's alone.
             * @default false
             */
            secret?: boolean;
            /**
             * Metadata
             * @description Kept as given.
             * @default {}
             */
            metadata?: {
                [key: string]: unknown;
            };
        };
        /**
         * Ref
         * @description A book or a collection that is attached.
         */
        "Ref-Output": {
            /**
             * Source Type
             * @enum {string}
             */
            source_type: "media_item" | "media_collection";
            /** Source Id */
            source_id: string;
            /**
             * Display Name
             * @description What the list calls it. The default is the source's own name.
             */
            display_name: string | null;
            /**
             * Enabled
             * @default true
             */
            enabled: boolean;
            /**
             * Secret
             * @description A secret one is the human game master's alone.
             * @default false
             */
            secret: boolean;
            /**
             * Metadata
             * @description Kept as given.
             * @default {}
             */
            metadata: {
                [key: string]: unknown;
            };
        };
        /**
         * Rejection
         * @description Turning a proposal down.
         */
        Rejection: {
            /**
             * Expected Last Event Sequence
             * @description Not checked, since a rejection does not touch the log.
             */
            expected_last_event_sequence?: number | null;
            /** Review Notes */
            review_notes?: string | null;
        };
        /**
         * Again
         * @description While a power lasts its user can repeat it, as a power with the same id, and spends nothing but this cost.
         */
        "Again-Input": {
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Moves
             * @description Its range is this, counted from where it was last aimed. A zone that it left goes along.
             */
            moves?: number | null;
            only?: components["schemas"]["Filter"] | null;
            /**
             * Steps
             * @description In place of the power's own.
             * @default []
             */
            steps?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Again
         * @description While a power lasts its user can repeat it, as a power with the same id, and spends nothing but this cost.
         */
        "Again-Output": {
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Moves
             * @description Its range is this, counted from where it was last aimed. A zone that it left goes along.
             */
            moves?: number | null;
            only?: components["schemas"]["Filter"] | null;
            /**
             * Steps
             * @description In place of the power's own.
             * @default []
             */
            steps?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Resolution
         * @description A check as it came out. `modifiers` add to its total, `shown` has cards or symbols, and `notes` all else.
         */
        Resolution: {
            /** Expression */
            expression: string;
            /** Dice */
            dice: components["schemas"]["Die"][];
            /** Modifiers */
            modifiers: components["schemas"]["Part"][];
            /** Total */
            total: number;
            /** Target */
            target: number | null;
            /** Outcome */
            outcome: string | null;
            /** Margin */
            margin: number | null;
            /** Critical */
            critical: string | null;
            /**
             * Shown
             * @default []
             */
            shown: string[];
            /**
             * Notes
             * @default []
             */
            notes: string[];
            /**
             * Overrides Applied
             * @default []
             */
            overrides_applied: string[];
        };
        /**
         * Resource
         * @description Something spent and regained. `calculation` gives its maximum, from attributes and `level`.
         */
        Resource: {
            /** Name */
            name: string;
            /** Abbreviation */
            abbreviation: string;
            /** Calculation */
            calculation?: string | null;
            /**
             * Min Value
             * @default 0
             */
            min_value?: number;
            /**
             * Recovers On
             * @description `scene` and `session` come by themselves. Any other word, such as `long_rest`, comes when it is called for.
             */
            recovers_on?: string | null;
            /**
             * Starts Empty
             * @description It fills as things go wrong, as stress does, and recovering empties it.
             * @default false
             */
            starts_empty?: boolean;
            /** Description */
            description?: string | null;
        };
        /**
         * ResourceChange
         * @description Below zero, it spends.
         */
        ResourceChange: {
            /** Resource */
            resource: string;
            /** Change */
            change: number;
        };
        /**
         * ResourceRequest
         * @description What to spend: a spell slot of that level, or that amount of a pool.
         */
        ResourceRequest: {
            /** Slot */
            slot?: number | null;
            /** Amount */
            amount?: number | null;
        };
        /**
         * RestCall
         * @description A rest. The time passes for everyone.
         */
        RestCall: {
            /**
             * Length
             * @enum {string}
             */
            length: "short" | "long";
            /**
             * Character Ids
             * @description Who rests. The default is everyone who can.
             * @default []
             */
            character_ids?: string[];
            /**
             * Hit Dice
             * @description How many each spends on a short rest, by character id.
             * @default {}
             */
            hit_dice?: {
                [key: string]: number;
            };
        };
        /**
         * RestLengths
         * @description 5e: how long rests take.
         */
        RestLengths: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "rest_lengths";
            value: components["schemas"]["Lengths"];
        };
        /**
         * RestRequested
         * @description A player asked for a rest, with the Hit Dice that they would spend, by hero.
         */
        RestRequested: {
            /** Speaker */
            speaker: string;
            /**
             * Length
             * @enum {string}
             */
            length: "short" | "long";
            /** Hit Dice */
            hit_dice: {
                [key: string]: number;
            };
        };
        /**
         * RestTaken
         * @description What happened. A `question`, such as whether to use a feature, holds the rest up until a turn answers it.
         */
        RestTaken: {
            /**
             * Is Requested
             * @description Whether it has only been asked of the game master, so that nobody has rested yet.
             * @default false
             */
            is_requested: boolean;
            /** Lines */
            lines: string[];
            /** Question */
            question: string | null;
            /** Characters */
            characters: components["schemas"]["Character"][];
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * Restoration
         * @description Going back. It is a change like any other, so the later snapshots stay.
         */
        Restoration: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /** Version */
            version: number;
            /**
             * Keep Belongings
             * @description Keep the present gear, coins, experience and own records. With false they go back to what they were too.
             * @default true
             */
            keep_belongings?: boolean;
        };
        /**
         * RestorePreview
         * @description The character as they are, and as a restoration would leave them. Both sheets are fully rested.
         */
        RestorePreview: {
            before: components["schemas"]["Character"];
            after: components["schemas"]["Character"];
        };
        /**
         * Restore
         * @description Gives back uses of a pool, or takes them if negative. `slot` is the spell slot of the power's level.
         */
        Restore: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Restore */
            restore: string;
            /**
             * Amount
             * @default 1
             */
            amount?: number | string | {
                [key: string]: number | string;
            };
        };
        /**
         * ResultChange
         * @description A result's whole output, as the game master has edited it.
         */
        ResultChange: {
            /** Output */
            output: {
                [key: string]: unknown;
            };
        };
        /**
         * ResultRow
         * @description What a generator made.
         */
        ResultRow: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            /** Output */
            output: {
                [key: string]: unknown;
            };
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
        };
        /**
         * RetellRequest
         * @description How to tell it this time. Only a model in `freeform` heeds a `wish`.
         */
        RetellRequest: {
            /** Wish */
            wish?: string | null;
        };
        /**
         * Reviewed
         * @description `reviewed` is the proposal as the review left it, whichever way that went.
         */
        Reviewed: {
            /** Committed Events */
            committed_events: components["schemas"]["LoggedEvent"][];
            proposal: components["schemas"]["Proposal"] | null;
            /** Last Event Sequence */
            last_event_sequence: number;
            reviewed: components["schemas"]["Proposal"];
        };
        /**
         * Rewind
         * @description The game is as it was at `to_sequence`, and the log goes on from `last_event_sequence`.
         */
        Rewind: {
            /** To Sequence */
            to_sequence: number;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * RewindRequest
         * @description Where to go back to. A target that was itself abandoned undoes the rewind that abandoned it.
         */
        RewindRequest: {
            /**
             * Before Turn
             * @description A turn's id, or its number.
             */
            before_turn?: string | number | null;
            /** To Sequence */
            to_sequence?: number | null;
            /** Expected Last Event Sequence */
            expected_last_event_sequence?: number | null;
        };
        /**
         * Roll
         * @description What was rolled, in canonical form without its label, and every die in the order it fell.
         */
        Roll: {
            /** Expression */
            expression: string;
            /** Total */
            total: number;
            /** Dice */
            dice: components["schemas"]["Die"][];
            /** Label */
            label: string | null;
        };
        /**
         * RollCard
         * @description One roll. `against` is the DC or armour class, and `notes` says what else bore on it.
         */
        RollCard: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "roll" | "check" | "oracle" | "save" | "initiative" | "attack" | "damage" | "healing" | "death_save";
            /** Actor */
            actor: string | null;
            /** Title */
            title: string;
            /** Expression */
            expression: string;
            /** Dice */
            dice: components["schemas"]["Die"][];
            /** Modifiers */
            modifiers: components["schemas"]["Part"][];
            /** Total */
            total: number;
            /** Against */
            against: number | null;
            /**
             * Outcome
             * @description `success`, `failure`, `hit`, `miss`, `critical`, or an outcome of the game system.
             */
            outcome: string | null;
            /** Notes */
            notes: string[];
            /**
             * Shown
             * @description The cards drawn, or the labels on custom dice, which come first among `dice`.
             * @default []
             */
            shown: string[];
            /**
             * Rule
             * @description The snippet id of the SRD's rule for such a roll, where the 5e engine made it.
             */
            rule: string | null;
        };
        /**
         * RollRequest
         * @description Dice notation, and perhaps the faces of physical dice in the order rolled.
         */
        RollRequest: {
            /** Expression */
            expression: string;
            /** Faces */
            faces?: number[] | null;
        };
        /**
         * Chance
         * @description A roll for each target. `bands` is keyed by the lowest total of each.
         */
        "Chance-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Roll */
            roll: number | string | {
                [key: string]: number | string;
            };
            /** Bands */
            bands: {
                [key: string]: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
        };
        /**
         * Chance
         * @description A roll for each target. `bands` is keyed by the lowest total of each.
         */
        "lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Roll */
            roll: number | string | {
                [key: string]: number | string;
            };
            /** Bands */
            bands: {
                [key: string]: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
        };
        /**
         * Rolled
         * @description A roll in its canonical form, with every die.
         */
        Rolled: {
            /** Expression */
            expression: string;
            /** Total */
            total: number;
            /** Dice */
            dice: components["schemas"]["Die"][];
            /** Label */
            label: string | null;
        };
        /**
         * RolledScores
         * @description Six rolls of 4d6 without the lowest die, to assign in any order.
         */
        RolledScores: {
            /** Rolls */
            rolls: components["schemas"]["Roll"][];
        };
        /**
         * RuleChange
         * @description What is left out stays as it is. With `mark_used`, one use is counted as a roll would count it.
         */
        RuleChange: {
            /** Scope */
            scope?: ("one_time" | "scene" | "story" | "universe") | null;
            /** Scope Id */
            scope_id?: string | null;
            /** Target */
            target?: string | null;
            /** Original */
            original?: string | null;
            /** Override */
            override?: string | null;
            /** Reason */
            reason?: string | null;
            /** Effect */
            effect?: (components["schemas"]["CheckBonus"] | components["schemas"]["Edge"] | components["schemas"]["OtherDice"] | components["schemas"]["MovedBands"] | components["schemas"]["MaximumCritical"] | components["schemas"]["QuickPotions"] | components["schemas"]["Flanking"] | components["schemas"]["RestLengths"]) | null;
            /** Times Used */
            times_used?: number | null;
            /** Active */
            active?: boolean | null;
            /**
             * Mark Used
             * @default false
             */
            mark_used?: boolean;
        };
        /**
         * RuleResult
         * @description A quoted passage. `summary` is its compact facts for a prompt, and `score` runs from 0 to 1.
         */
        RuleResult: {
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Summary */
            summary: string;
            /** Score */
            score: number;
            /** Origin */
            origin: string;
            citation: components["schemas"]["Citation"];
        };
        /**
         * RulesPacks
         * @description A list, with its campaign's or session's version, and what a lookup would skip now.
         */
        RulesPacks: {
            /** Refs */
            refs: components["schemas"]["Ref-Output"][];
            /** Version */
            version: number;
            /** Skipped */
            skipped: components["schemas"]["Skipped"][];
        };
        /**
         * RulesQuestion
         * @description A rules question. `answer` also has the model answer it from the passages found.
         */
        RulesQuestion: {
            /** Query */
            query: string;
            /**
             * Mode
             * @default lookup
             * @enum {string}
             */
            mode?: "lookup" | "answer";
            /**
             * Limit
             * @default 5
             */
            limit?: number;
        };
        /**
         * RulesToCopy
         * @description The campaign whose active `universe` rules are wanted.
         */
        RulesToCopy: {
            /** From Campaign Id */
            from_campaign_id: string;
        };
        /**
         * Ruling
         * @description Something that the engine does not automate, with its rule, left to the game master.
         */
        Ruling: {
            /** Name */
            name: string;
            /** Text */
            text: string;
        };
        /**
         * Rule
         * @description Asks the game master for a ruling: on these words, or on the whole `text` of the spell or feature.
         */
        Rule: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Ruling */
            ruling: string;
        };
        /**
         * Sale
         * @description How many are sold, and for what in all. The defaults are all of it, at its estimated value.
         */
        Sale: {
            /** Qty */
            qty?: number | null;
            /** Price */
            price?: string | null;
            /**
             * Currency
             * @default
             */
            currency?: string;
        };
        /**
         * Save
         * @description A saving throw, with the target's best of these abilities. With no `dc` it is the user's own.
         */
        "Save-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Save */
            save: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /** Dc */
            dc?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Against
             * @description Tags besides the conditions and damage types in `fail`.
             * @default []
             */
            against?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Half
             * @description A success still takes half of the damage in `fail`.
             * @default false
             */
            half?: boolean;
            /**
             * Leans
             * @default []
             */
            leans?: components["schemas"]["Lean"][];
            /**
             * Ignores Cover
             * @default false
             */
            ignores_cover?: boolean;
            /**
             * Unwilling
             * @description Only foes roll. Those on the user's side let it happen.
             * @default false
             */
            unwilling?: boolean;
            /**
             * Fail
             * @default []
             */
            fail?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Badly
             * @description Also happens on a failure by 5 or more.
             * @default []
             */
            badly?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Success
             * @default []
             */
            success?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * Save
         * @description A saving throw, with the target's best of these abilities. With no `dc` it is the user's own.
         */
        "Save-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Save */
            save: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /** Dc */
            dc?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Against
             * @description Tags besides the conditions and damage types in `fail`.
             * @default []
             */
            against?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Half
             * @description A success still takes half of the damage in `fail`.
             * @default false
             */
            half?: boolean;
            /**
             * Leans
             * @default []
             */
            leans?: components["schemas"]["Lean"][];
            /**
             * Ignores Cover
             * @default false
             */
            ignores_cover?: boolean;
            /**
             * Unwilling
             * @description Only foes roll. Those on the user's side let it happen.
             * @default false
             */
            unwilling?: boolean;
            /**
             * Fail
             * @default []
             */
            fail?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Badly
             * @description Also happens on a failure by 5 or more.
             * @default []
             */
            badly?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Success
             * @default []
             */
            success?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
        };
        /**
         * SavedResult
         * @description A result from the history. It is `stale` if what it was worked out from has changed since.
         */
        SavedResult: {
            /** Id */
            id: string;
            /** Tool */
            tool: string;
            /** Input */
            input: {
                [key: string]: unknown;
            };
            /** Output */
            output: {
                [key: string]: unknown;
            };
            /**
             * Notices
             * @description What was assumed, and what failed.
             */
            notices: string[];
            /** Created At */
            created_at: string;
            /** Stale */
            stale: boolean;
        };
        /**
         * Scene
         * @description Where the party is, who is there, and what can be done. `is_busy` says that a turn is being played.
         */
        Scene: {
            /** Creatures */
            creatures: components["schemas"]["Combatant"][];
            fight: components["schemas"]["Fight"] | null;
            question: components["schemas"]["Question"] | null;
            /** Adapter Key */
            adapter_key: string;
            /** Solo */
            solo: boolean;
            /**
             * Has Client Dm
             * @description Whether an AI client is the DM, so that typed words wait for it.
             */
            has_client_dm: boolean;
            /** Opening */
            opening: string | null;
            time: components["schemas"]["GameTime"];
            place: components["schemas"]["Listing"] | null;
            /** People */
            people: components["schemas"]["Listing"][];
            /** Quests */
            quests: components["schemas"]["Listing"][];
            /** Clocks */
            clocks: components["schemas"]["Countdown"][];
            /**
             * Mysteries
             * @description The cues of the adventure's secrets that could be worked out here.
             */
            mysteries: string[];
            /**
             * Edge
             * @description Why the next check here has advantage.
             */
            edge: string | null;
            /** Actions */
            actions: components["schemas"]["OfferedAction"][];
            /** Memories */
            memories: components["schemas"]["Memory"][];
            /**
             * Memories Waiting
             * @description How many wait for review.
             */
            memories_waiting: number;
            /** Notices */
            notices: components["schemas"]["Failure"][];
            /** Is Busy */
            is_busy: boolean;
            /**
             * Can Stop
             * @description Whether the caller may stop the turn that is being played.
             */
            can_stop: boolean;
            /** Can Redo */
            can_redo: boolean;
            /**
             * Own Hero Ids
             * @description The heroes whom the caller may play, the one who acts by default first. `actions` are that one's.
             */
            own_hero_ids: string[];
        };
        /**
         * Listing
         * @description A place, a person or a quest.
         */
        Listing: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Summary */
            summary: string;
            /** Status */
            status: string | null;
        };
        /**
         * Scores
         * @description Ability scores before any increase.
         */
        Scores: {
            /**
             * Str
             * @default 10
             */
            str?: number;
            /**
             * Dex
             * @default 10
             */
            dex?: number;
            /**
             * Con
             * @default 10
             */
            con?: number;
            /**
             * Int
             * @default 10
             */
            int?: number;
            /**
             * Wis
             * @default 10
             */
            wis?: number;
            /**
             * Cha
             * @default 10
             */
            cha?: number;
        };
        /**
         * SectionCount
         * @description What became of a section's entries. `dropped_ids` names the first hundred, the most useful first.
         */
        SectionCount: {
            /** Included */
            included: number;
            /** Dropped */
            dropped: number;
            /** Dropped Ids */
            dropped_ids: string[];
            /** Shortened Ids */
            shortened_ids: string[];
        };
        /**
         * Session
         * @description A session. Sequences count through the whole campaign, so a new session does not start at 0.
         */
        Session: {
            /** Id */
            id: string;
            /** Campaign Id */
            campaign_id: string;
            /** Title */
            title: string;
            /** Adapter Key */
            adapter_key: string;
            /** Archived */
            archived: boolean;
            /** Version */
            version: number;
            /** Last Event Sequence */
            last_event_sequence: number;
            /** Created At */
            created_at: string;
            /** Ended At */
            ended_at: string | null;
        };
        /**
         * SessionChange
         * @description What is left out stays as it is.
         */
        SessionChange: {
            /** Expected Version */
            expected_version: number;
            /** Title */
            title?: string | null;
            /** Archived */
            archived?: boolean | null;
        };
        /**
         * SessionCitation
         * @description Where a passage comes from. `content_hash` is the SHA-256 of its text, and only a link has a `source_url`.
         */
        SessionCitation: {
            /** Snippet Id */
            snippet_id: string;
            /** Source Type */
            source_type: string;
            /** Source Id */
            source_id: string;
            /** Source Title */
            source_title: string;
            /** Section */
            section: string;
            /** Page */
            page: number | null;
            /** Content Hash */
            content_hash: string;
            /** License */
            license: string;
            /** Attribution */
            attribution: string;
            /** Source Url */
            source_url: string | null;
        };
        /**
         * Context
         * @description Plain text with a heading for each section and a line for each entry.
         */
        Context: {
            /** Text */
            text: string;
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /**
         * SessionLookup
         * @description The best passages first. There is an `answer` only when `answer_status` is `answered`.
         */
        SessionLookup: {
            /** Results */
            results: components["schemas"]["SessionRule"][];
            /** Answer */
            answer: string | null;
            /**
             * Answer Status
             * @default not_requested
             * @enum {string}
             */
            answer_status: "not_requested" | "answered" | "no_evidence" | "not_generated" | "retrieval_error" | "generation_error";
            /**
             * Answer Citation Ids
             * @default []
             */
            answer_citation_ids: string[];
            diagnostics: components["schemas"]["LookupDiagnostics"];
        };
        /**
         * SessionRule
         * @description A quoted passage from the `srd` or a `rules_pack`, or a `citation_link` to rules that are not bundled.
         */
        SessionRule: {
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Summary */
            summary: string;
            /** Score */
            score: number;
            /** Origin */
            origin: string;
            citation: components["schemas"]["SessionCitation"];
        };
        /**
         * SessionZero
         * @description How the DM runs a campaign. These are settings, so a rewind leaves them as they are.
         */
        SessionZero: {
            /**
             * Tone
             * @description Such as `dry and eerie`.
             * @default
             */
            tone?: string;
            /**
             * Content Limits
             * @description What the story must leave out, such as `spiders`.
             * @default []
             */
            content_limits?: string[];
            /**
             * Difficulty
             * @default standard
             * @enum {string}
             */
            difficulty?: "gentle" | "standard" | "hard";
            /**
             * Reply Length
             * @default medium
             * @enum {string}
             */
            reply_length?: "short" | "medium" | "long";
            /**
             * Dice Rolled By
             * @description Players who roll their own dice are asked for each face.
             * @default engine
             * @enum {string}
             */
            dice_rolled_by?: "engine" | "players";
            /**
             * Max Calls
             * @description Model calls in one turn. It can only lower the server's own cap.
             */
            max_calls?: number | null;
            /**
             * Max Tokens
             * @description Model tokens over the whole campaign. Past it, play goes on without the model.
             */
            max_tokens?: number | null;
            /**
             * Max Cost Usd
             * @description The same, in US dollars. Only calls whose price is known count towards it.
             */
            max_cost_usd?: number | null;
        };
        /**
         * SessionZeroChange
         * @description All of the agreement. What is left out goes back to its default.
         */
        SessionZeroChange: {
            /**
             * Tone
             * @description Such as `dry and eerie`.
             * @default
             */
            tone?: string;
            /**
             * Content Limits
             * @description What the story must leave out, such as `spiders`.
             * @default []
             */
            content_limits?: string[];
            /**
             * Difficulty
             * @default standard
             * @enum {string}
             */
            difficulty?: "gentle" | "standard" | "hard";
            /**
             * Reply Length
             * @default medium
             * @enum {string}
             */
            reply_length?: "short" | "medium" | "long";
            /**
             * Dice Rolled By
             * @description Players who roll their own dice are asked for each face.
             * @default engine
             * @enum {string}
             */
            dice_rolled_by?: "engine" | "players";
            /**
             * Max Calls
             * @description Model calls in one turn. It can only lower the server's own cap.
             */
            max_calls?: number | null;
            /**
             * Max Tokens
             * @description Model tokens over the whole campaign. Past it, play goes on without the model.
             */
            max_tokens?: number | null;
            /**
             * Max Cost Usd
             * @description The same, in US dollars. Only calls whose price is known count towards it.
             */
            max_cost_usd?: number | null;
            /** Expected Version */
            expected_version: number;
        };
        /**
         * SetCondition
         * @description Add or remove a condition, or a level of exhaustion. One that is added may have a source and a duration.
         */
        SetCondition: {
            /** Target */
            target: string;
            /**
             * Condition
             * @enum {string}
             */
            condition: "blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious";
            /** Present */
            present: boolean;
            /** Source */
            source?: string | null;
            /** Rounds */
            rounds?: number | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "condition";
        };
        /**
         * SetInitiative
         * @description Give a creature the place in the order that this number earns.
         */
        SetInitiative: {
            /** Target */
            target: string;
            /** Initiative */
            initiative: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "initiative";
        };
        /**
         * SheetForm
         * @description A whole sheet.
         */
        SheetForm: {
            /**
             * Level
             * @default 1
             */
            level?: number;
            /**
             * Attributes
             * @default {}
             */
            attributes?: {
                [key: string]: number;
            };
            /**
             * Skills
             * @description A number, or one of the system's ranks.
             * @default {}
             */
            skills?: {
                [key: string]: number | string;
            };
            /**
             * Resources
             * @default {}
             */
            resources?: {
                [key: string]: number;
            };
            /**
             * Maximums
             * @description Of resources, in place of what the system calculates.
             * @default {}
             */
            maximums?: {
                [key: string]: number;
            };
            /**
             * Aspects
             * @default []
             */
            aspects?: string[];
            /** Name */
            name: string;
            /**
             * Player
             * @description The one user who may roll for it and spend its resources. Null means any player. Left out, it stays.
             */
            player?: string | null;
        };
        /**
         * SheetView
         * @description Everything on a character sheet.
         */
        SheetView: {
            /** Description */
            description: string;
            /** Class Id */
            class_id: string;
            /** Race Id */
            race_id: string;
            /** Background */
            background: string | null;
            /** Subclass */
            subclass: string | null;
            /** Level */
            level: number;
            /** Xp */
            xp: number;
            /** Next Level Xp */
            next_level_xp: number | null;
            /**
             * Size
             * @enum {string}
             */
            size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
            /**
             * Status
             * @enum {string}
             */
            status: "up" | "dying" | "stable" | "dead";
            /** Hp */
            hp: number;
            /** Temp Hp */
            temp_hp: number;
            /** Exhaustion */
            exhaustion: number;
            /** Conditions */
            conditions: string[];
            /** Death Successes */
            death_successes: number;
            /** Death Failures */
            death_failures: number;
            /** Hit Die */
            hit_die: number;
            proficiency: components["schemas"]["Stat"];
            max_hp: components["schemas"]["Stat"];
            armor_class: components["schemas"]["Stat"];
            initiative: components["schemas"]["Stat"];
            /** Speeds */
            speeds: {
                [key: string]: components["schemas"]["Stat"];
            };
            /** Senses */
            senses: {
                [key: string]: number;
            };
            /** Abilities */
            abilities: components["schemas"]["AbilityLine"][];
            /** Skills */
            skills: components["schemas"]["SkillLine"][];
            /** Attacks */
            attacks: components["schemas"]["AttackLine"][];
            /** Attacks Per Action */
            attacks_per_action: number;
            casting: components["schemas"]["CastingLine"] | null;
            /** Spells */
            spells: components["schemas"]["SpellLine"][];
            /** Pools */
            pools: components["schemas"]["PoolLine"][];
            /** Features */
            features: components["schemas"]["FeatureLine"][];
            /**
             * Training
             * @description `armor`, `weapons`, `tools` and `languages`.
             */
            training: {
                [key: string]: string[];
            };
            /**
             * Defenses
             * @description `resistances`, `immunities` and `vulnerabilities`.
             */
            defenses: {
                [key: string]: string[];
            };
            /**
             * Picks
             * @description The picks that still stand, by kind, such as a ranger's `enemy` and `terrain`.
             */
            picks: {
                [key: string]: string[];
            };
            /** Gear */
            gear: components["schemas"]["GearLine"][];
            /** Copper */
            copper: number;
            /** Purse */
            purse: string;
            /** Carried Weight */
            carried_weight: number;
            carrying_capacity: components["schemas"]["Stat"];
            /** Attuned */
            attuned: number;
            /** Attunement Limit */
            attunement_limit: number;
            overrides: components["schemas"]["Overrides-Output"];
        };
        /**
         * ShopBrief
         * @description What sort of shop.
         */
        ShopBrief: {
            /**
             * Seed
             * @description The same seed and input give the same result from the tables.
             */
            seed?: number | null;
            /**
             * Use Model
             * @description Let a capable model, if there is one, rewrite what the tables give.
             * @default true
             */
            use_model?: boolean;
            /**
             * Kind
             * @description In 5e: `general`, `smith`, `bowyer`, `tools`, `music` or `magic`, or words like them.
             */
            kind?: string | null;
            /** Game System */
            game_system?: string | null;
        };
        /**
         * SimpleSheet
         * @description A sheet as it was given, and all that the system works out from it, by name.
         */
        SimpleSheet: {
            /** Actor Id */
            actor_id: string;
            /** Name */
            name: string;
            given: components["schemas"]["Numbers"];
            /** Scores */
            scores: {
                [key: string]: number;
            };
            /** Modifiers */
            modifiers: {
                [key: string]: number;
            };
            /** Skills */
            skills: {
                [key: string]: number;
            };
            /** Resources */
            resources: {
                [key: string]: components["schemas"]["Held"];
            };
        };
        /**
         * Skill
         * @description Something that a character can be rated in.
         */
        Skill: {
            /** Name */
            name: string;
            /** Abbreviation */
            abbreviation?: string | null;
            /** Linked Attribute */
            linked_attribute?: string | null;
            /** Description */
            description?: string | null;
        };
        /**
         * SkillLine
         * @description One skill.
         */
        SkillLine: {
            /**
             * Id
             * @enum {string}
             */
            id: "acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival";
            /** Name */
            name: string;
            /**
             * Ability
             * @enum {string}
             */
            ability: "str" | "dex" | "con" | "int" | "wis" | "cha";
            /**
             * Training
             * @enum {string}
             */
            training: "none" | "proficient" | "expertise";
            check: components["schemas"]["Stat"];
            passive: components["schemas"]["Stat"];
        };
        /**
         * Skipped
         * @description Something attached that is not searched. A `missing` source has been deleted; a `malformed` ref has no names.
         */
        Skipped: {
            /** Source Type */
            source_type: ("media_item" | "media_collection") | null;
            /** Source Id */
            source_id: string | null;
            /** Display Name */
            display_name: string | null;
            /**
             * Reason
             * @enum {string}
             */
            reason: "disabled" | "processing" | "failed" | "missing" | "empty" | "malformed" | "unreadable";
        };
        /**
         * Snapshot
         * @description The state that the caller may see, and the SHA-256 of its canonical JSON.
         */
        Snapshot: {
            /** State */
            state: {
                [key: string]: unknown;
            };
            /** State Hash */
            state_hash: string;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * SnapshotSummary
         * @description One version of a character, and the change that made it.
         */
        SnapshotSummary: {
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Level */
            level: number;
            /** Reason */
            reason: string;
            /** Created At */
            created_at: string;
        };
        /**
         * SoloGame
         * @description A solo campaign. With neither `adventure` nor `premise` it plays the bundled adventure.
         */
        SoloGame: {
            /**
             * Adventure
             * @description An adventure as JSON, such as the `document` that a check gives.
             */
            adventure?: {
                [key: string]: unknown;
            } | null;
            /**
             * Premise
             * @description What the story is about, for a model in `freeform` to run.
             */
            premise?: string | null;
            /** Title */
            title?: string | null;
            /** @description The default is the adventure's own hero, or else the ready-made fighter. */
            hero?: components["schemas"]["Recruit"] | null;
            /**
             * @default {
             *       "tone": "",
             *       "content_limits": [],
             *       "difficulty": "standard",
             *       "reply_length": "medium",
             *       "dice_rolled_by": "engine"
             *     }
             */
            session_zero?: components["schemas"]["SessionZero"];
        };
        /**
         * SourceRef
         * @description A rules passage that a turn retrieved. `cited` ones back what the player was told.
         */
        SourceRef: {
            /** Snippet Id */
            snippet_id: string;
            /** Title */
            title: string;
            /** Summary */
            summary: string;
            /** Source Title */
            source_title: string;
            /** Page */
            page: number | null;
            /** Content Hash */
            content_hash: string;
            /** Cited */
            cited: boolean;
        };
        /**
         * SpellLine
         * @description A spell. One that is not `ready` is only in a book. `source` is the feature that grants it, if one does.
         */
        SpellLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Level */
            level: number;
            /** Text */
            text: string;
            /** Ready */
            ready: boolean;
            /** Always Prepared */
            always_prepared: boolean;
            /** Ritual */
            ritual: boolean;
            /** Concentration */
            concentration: boolean;
            /** Source */
            source: string | null;
        };
        /**
         * Spell
         * @description A spell. One with no steps shows its text and asks for a ruling.
         */
        "Spell-Input": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** Name */
            name: string;
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Input"] | null;
            /**
             * At
             * @description The moments at which it fires. With any, it is never used as a move of its own.
             * @default []
             */
            at?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
            /**
             * Text
             * @default
             */
            text?: string;
            /** Level */
            level: number;
            /**
             * School
             * @enum {string}
             */
            school: "abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation";
            /**
             * Ritual
             * @default false
             */
            ritual?: boolean;
            /**
             * Components
             * @default []
             */
            components?: ("V" | "S" | "M")[];
            /**
             * Classes
             * @default []
             */
            classes?: string[];
            /**
             * Takes
             * @description A casting time longer than an action, such as `10 minutes`.
             * @default
             */
            takes?: string;
            /**
             * Partial
             * @description What of it is left to the game master.
             * @default
             */
            partial?: string;
            /**
             * Upcast
             * @description By the lowest slot level from which each holds.
             * @default {}
             */
            upcast?: {
                [key: string]: components["schemas"]["Upcast"];
            };
        };
        /**
         * Spell
         * @description A spell. One with no steps shows its text and asks for a ruling.
         */
        "Spell-Output": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** Name */
            name: string;
            /**
             * Cost
             * @default action
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Output"] | null;
            /**
             * At
             * @description The moments at which it fires. With any, it is never used as a move of its own.
             * @default []
             */
            at?: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
            /**
             * Text
             * @default
             */
            text?: string;
            /** Level */
            level: number;
            /**
             * School
             * @enum {string}
             */
            school: "abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation";
            /**
             * Ritual
             * @default false
             */
            ritual?: boolean;
            /**
             * Components
             * @default []
             */
            components?: ("V" | "S" | "M")[];
            /**
             * Classes
             * @default []
             */
            classes?: string[];
            /**
             * Takes
             * @description A casting time longer than an action, such as `10 minutes`.
             * @default
             */
            takes?: string;
            /**
             * Partial
             * @description What of it is left to the game master.
             * @default
             */
            partial?: string;
            /**
             * Upcast
             * @description By the lowest slot level from which each holds.
             * @default {}
             */
            upcast?: {
                [key: string]: components["schemas"]["Upcast"];
            };
        };
        /**
         * Spellcasting
         * @description How a creature casts. `dc`, `attack`, `level` and `slots` are for a stat block, which prints them.
         */
        Spellcasting: {
            /**
             * Ability
             * @enum {string}
             */
            ability: "str" | "dex" | "con" | "int" | "wis" | "cha";
            /** Prepares */
            prepares?: ("list" | "book") | null;
            /**
             * Rituals
             * @default false
             */
            rituals?: boolean;
            /**
             * Recharge
             * @default long
             * @enum {string}
             */
            recharge?: "short" | "long";
            /** Dc */
            dc?: number | null;
            /** Attack */
            attack?: number | null;
            /** Level */
            level?: number | null;
            /**
             * Slots
             * @default []
             */
            slots?: number[];
        };
        /**
         * Spending
         * @description What a fight costs one of the party, on average.
         */
        Spending: {
            /** Name */
            name: string;
            drops: components["schemas"]["Estimate"];
            hit_points_lost: components["schemas"]["Estimate"];
            /** Max Hp */
            max_hp: number;
            /** Spent */
            spent: {
                [key: string]: components["schemas"]["Estimate"];
            };
        };
        /**
         * Spent
         * @description What a campaign's model calls have cost.
         */
        Spent: {
            /**
             * Cost Usd
             * @description The sum for the `priced_calls`, or null if there are none.
             */
            cost_usd: number | null;
            /**
             * Priced Calls
             * @description How many of the calls had a known price. If that is not all of them, they cost more than `cost_usd` says.
             * @default 0
             */
            priced_calls: number;
            /** Model Calls */
            model_calls: number;
            /** Tokens */
            tokens: number;
        };
        /**
         * Split
         * @description Money from the fund, shared equally. The defaults are all that it holds, among all of the party.
         */
        Split: {
            /** Amount */
            amount?: string | null;
            /**
             * Currency
             * @default gp
             */
            currency?: string;
            /**
             * Character Ids
             * @default []
             */
            character_ids?: string[];
        };
        /**
         * Stand
         * @description Get up from prone.
         */
        Stand: {
            /** Actor */
            actor: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "stand";
        };
        /**
         * StandIn
         * @description A hero who is known only by class and level. That class's ready-made hero plays them.
         */
        StandIn: {
            /** Class Id */
            class_id: string;
            /**
             * Level
             * @default 1
             */
            level?: number;
            /** Name */
            name?: string | null;
            /**
             * Hero Id
             * @description The hero on paper whom it plays, with that hero's own armour class, hit points, speed and saves.
             */
            hero_id?: string | null;
        };
        /**
         * Seeded
         * @description A campaign that is ready to play.
         */
        Seeded: {
            /** Campaign Id */
            campaign_id: string;
            /** Session Id */
            session_id: string;
        };
        /**
         * Stat
         * @description A number and why. `key` is what an override calls it, if it can have one, and `roll` is notation.
         */
        Stat: {
            /** Value */
            value: number;
            /** Parts */
            parts: components["schemas"]["Part"][];
            /** Key */
            key: string | null;
            /** Overridden */
            overridden: boolean;
            /** Roll */
            roll: string | null;
            /**
             * Edges
             * @description Each standing advantage or disadvantage of the roll, with its source.
             * @default []
             */
            edges?: string[];
        };
        /**
         * StatBlock
         * @description A monster. `features` has its traits, its other actions, its reactions and its legendary actions.
         */
        "StatBlock-Input": {
            /** Name */
            name: string;
            /**
             * Size
             * @default medium
             * @enum {string}
             */
            size?: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
            /**
             * Type
             * @default monstrosity
             * @enum {string}
             */
            type?: "aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead";
            /** Armor Class */
            armor_class: number;
            /** Hit Points */
            hit_points: number;
            /**
             * Speeds
             * @default {
             *       "walk": 30
             *     }
             */
            speeds?: {
                [key: string]: number;
            };
            /**
             * Scores
             * @default {}
             */
            scores?: {
                [key: string]: number;
            };
            /**
             * Saves
             * @default {}
             */
            saves?: {
                [key: string]: number;
            };
            /**
             * Skills
             * @default {}
             */
            skills?: {
                [key: string]: number;
            };
            /**
             * Senses
             * @default {}
             */
            senses?: {
                [key: string]: number;
            };
            /**
             * Resistances
             * @default []
             */
            resistances?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Immunities
             * @default []
             */
            immunities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Condition Immunities
             * @default []
             */
            condition_immunities?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Challenge Rating
             * @default 0
             */
            challenge_rating?: number;
            /**
             * Xp
             * @default 0
             */
            xp?: number;
            /**
             * Attacks
             * @default {}
             */
            attacks?: {
                [key: string]: components["schemas"]["AttackRule-Input"];
            };
            /**
             * Multiattack
             * @description Each way of using Multiattack, as the ids of its attacks and features in order.
             * @default []
             */
            multiattack?: string[][];
            /**
             * Features
             * @default {}
             */
            features?: {
                [key: string]: components["schemas"]["Effect-Input"];
            };
            /**
             * Legendary Actions
             * @default 0
             */
            legendary_actions?: number;
        };
        /**
         * StatBlock
         * @description A monster. `features` has its traits, its other actions, its reactions and its legendary actions.
         */
        "StatBlock-Output": {
            /** Name */
            name: string;
            /**
             * Size
             * @default medium
             * @enum {string}
             */
            size?: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
            /**
             * Type
             * @default monstrosity
             * @enum {string}
             */
            type?: "aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead";
            /** Armor Class */
            armor_class: number;
            /** Hit Points */
            hit_points: number;
            /**
             * Speeds
             * @default {
             *       "walk": 30
             *     }
             */
            speeds?: {
                [key: string]: number;
            };
            /**
             * Scores
             * @default {}
             */
            scores?: {
                [key: string]: number;
            };
            /**
             * Saves
             * @default {}
             */
            saves?: {
                [key: string]: number;
            };
            /**
             * Skills
             * @default {}
             */
            skills?: {
                [key: string]: number;
            };
            /**
             * Senses
             * @default {}
             */
            senses?: {
                [key: string]: number;
            };
            /**
             * Resistances
             * @default []
             */
            resistances?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Vulnerabilities
             * @default []
             */
            vulnerabilities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Immunities
             * @default []
             */
            immunities?: (("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | components["schemas"]["Defense"])[];
            /**
             * Condition Immunities
             * @default []
             */
            condition_immunities?: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
            /**
             * Challenge Rating
             * @default 0
             */
            challenge_rating?: number;
            /**
             * Xp
             * @default 0
             */
            xp?: number;
            /**
             * Attacks
             * @default {}
             */
            attacks?: {
                [key: string]: components["schemas"]["AttackRule-Output"];
            };
            /**
             * Multiattack
             * @description Each way of using Multiattack, as the ids of its attacks and features in order.
             * @default []
             */
            multiattack?: string[][];
            /**
             * Features
             * @default {}
             */
            features?: {
                [key: string]: components["schemas"]["Effect-Output"];
            };
            /**
             * Legendary Actions
             * @default 0
             */
            legendary_actions?: number;
        };
        /**
         * Stopping
         * @description Whether a turn was being played.
         */
        Stopping: {
            /** Was Playing */
            was_playing: boolean;
        };
        /**
         * StoredMap
         * @description A picture's size in bytes, and its use: by the fight that is on, by an earlier or a planned one, or by none.
         */
        StoredMap: {
            /** Id */
            id: string;
            /** Size */
            size: number;
            /**
             * Use
             * @enum {string}
             */
            use: "in_play" | "used" | "unused";
        };
        /**
         * StoredMaps
         * @description A campaign's pictures, the largest first, and how many bytes they take of the most that they may.
         */
        StoredMaps: {
            /** Items */
            items: components["schemas"]["StoredMap"][];
            /** Total */
            total: number;
            /** Size */
            size: number;
            /** Most Size */
            most_size: number;
        };
        /**
         * Story
         * @description The story being told, if one has been named.
         */
        Story: {
            arc: components["schemas"]["Arc"] | null;
        };
        /**
         * StoryItem
         * @description A thing that is in no rulebook. One with the name of an SRD item is that item.
         */
        StoryItem: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Value Copper
             * @default 0
             */
            value_copper?: number;
        };
        /**
         * Strike
         * @description One attack with a weapon or from a stat block. `using` names features opted into, and `slot` is a smite's.
         */
        Strike: {
            /** Actor */
            actor: string;
            /** Attack */
            attack: string;
            /** Target */
            target: string;
            /**
             * Two Handed
             * @default false
             */
            two_handed?: boolean;
            /**
             * Off Hand
             * @default false
             */
            off_hand?: boolean;
            /**
             * Using
             * @default []
             */
            using?: string[];
            /** Slot */
            slot?: number | null;
            /**
             * Knock Out
             * @default false
             */
            knock_out?: boolean;
            /**
             * Edge
             * @description The game master's ruling, which counts beside whatever the rules give.
             */
            edge?: ("advantage" | "disadvantage") | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "attack";
        };
        /**
         * Strikes
         * @description Weapon attacks: one by id, or the best of a kind. With no target they can be made later in the turn.
         */
        Strikes: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Strike
             * @description Attack ids, or `melee`, `ranged` or `any`.
             */
            strike: string[];
            /**
             * Times
             * @default 1
             */
            times?: number;
        };
        /**
         * Sway
         * @description In a trigger, changes what was about to happen. To `cancel` a drop is to stay at 1 hit point.
         */
        Sway: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Sway
             * @enum {string}
             */
            sway: "advantage" | "disadvantage" | "reroll" | "succeed" | "halve" | "cancel";
        };
        /**
         * SystemChange
         * @description What is left out stays as it is, and what is given replaces that part whole.
         */
        SystemChange: {
            /** Expected Revision */
            expected_revision?: number | null;
            /** Name */
            name?: string | null;
            /** Description */
            description?: string | null;
            /** Version */
            version?: string | null;
            core_mechanic?: components["schemas"]["Mechanic"] | null;
            /** Attributes */
            attributes?: components["schemas"]["Attribute"][] | null;
            /** Skills */
            skills?: components["schemas"]["Skill"][] | null;
            /** Resources */
            resources?: components["schemas"]["Resource"][] | null;
            /** Custom Dice */
            custom_dice?: components["schemas"]["CustomDie"][] | null;
            /** Ranks */
            ranks?: {
                [key: string]: string;
            } | null;
            /** Ladder */
            ladder?: {
                [key: string]: string;
            } | null;
            invoking?: components["schemas"]["Invoking"] | null;
            /** License */
            license?: string | null;
            /** Attribution */
            attribution?: string | null;
            /** Reference */
            reference?: string | null;
        };
        /**
         * SystemInPlay
         * @description The campaign's own copy of the system being played, and the sheets that fit it.
         */
        SystemInPlay: {
            /** Adapter Key */
            adapter_key: string;
            system: components["schemas"]["Definition-Output"];
            /** Sheets */
            sheets: components["schemas"]["SimpleSheet"][];
            /** Cards Discarded */
            cards_discarded: string[];
        };
        /**
         * Happening
         * @description What one request brought about. `is_secret` says that players have heard none of it.
         */
        Happening: {
            /** Sequence */
            sequence: number;
            /** Lines */
            lines: string[];
            /** Rolls */
            rolls: components["schemas"]["RollCard"][];
            /** Is Secret */
            is_secret: boolean;
            /**
             * Is For The Gm
             * @description Whether it is a player's words, which nothing has ruled on.
             * @default false
             */
            is_for_the_gm: boolean;
        };
        /**
         * TableRoll
         * @description Dice that no rule has called for.
         */
        TableRoll: {
            /** Expression */
            expression: string;
            /**
             * Faces
             * @description Physical dice, in the order rolled.
             */
            faces?: number[] | null;
            /**
             * Secret
             * @description Only the game master sees it. It needs `rpg.secrets.read`.
             * @default false
             */
            secret?: boolean;
        };
        /**
         * TableState
         * @description The table as a program that runs it needs it.
         */
        TableState: {
            /** Creatures */
            creatures: components["schemas"]["Combatant"][];
            fight: components["schemas"]["Fight"] | null;
            question: components["schemas"]["Question"] | null;
            /**
             * Npc Options
             * @description If it is an NPC's turn, what it could do, in the terms of an NPC move.
             */
            npc_options: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * Takeover
         * @description Whether an AI client had been the DM.
         */
        Takeover: {
            /** Had Client Dm */
            had_client_dm: boolean;
        };
        /**
         * Tally
         * @description Keeps a count by this name on its lasting effect. `bands` is keyed by the lowest count of each.
         */
        "Tally-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Tally */
            tally: string;
            /**
             * Add
             * @default 1
             */
            add?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Bands
             * @default {}
             */
            bands?: {
                [key: string]: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
        };
        /**
         * Tally
         * @description Keeps a count by this name on its lasting effect. `bands` is keyed by the lowest count of each.
         */
        "Tally-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Tally */
            tally: string;
            /**
             * Add
             * @default 1
             */
            add?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Bands
             * @default {}
             */
            bands?: {
                [key: string]: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
        };
        /**
         * Mark
         * @description One creature that a move could be aimed at, or the reason that it cannot be.
         */
        Mark: {
            /** Target */
            target: string;
            /** Refusal */
            refusal: string | null;
            prospect: components["schemas"]["Prospect"] | null;
            /**
             * Approach
             * @description For an attack that is out of reach, the action that closes in first.
             */
            approach: string | null;
        };
        /**
         * Marks
         * @description Everyone that a move might be aimed at.
         */
        Marks: {
            /** Marks */
            marks: components["schemas"]["Mark"][];
        };
        /**
         * TaskResult
         * @description One thing that a DM must do, and what was wrong if the model did not.
         */
        TaskResult: {
            /** Name */
            name: string;
            /** Passed */
            passed: boolean;
            /** Fault */
            fault: string | null;
        };
        /**
         * Teleport
         * @description Puts the target on the square aimed at.
         */
        Teleport: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /**
             * Teleport
             * @constant
             */
            teleport: "there";
        };
        /**
         * Bolster
         * @description Temporary hit points.
         */
        Bolster: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Temp Hp */
            temp_hp: number | string | {
                [key: string]: number | string;
            };
            /**
             * Lapses
             * @description What is left of them goes when the spell ends.
             * @default false
             */
            lapses?: boolean;
        };
        /**
         * TokenPrice
         * @description What a million tokens cost, in US dollars.
         */
        TokenPrice: {
            /** Input */
            input: number;
            /** Cached Input */
            cached_input: number;
            /** Output */
            output: number;
        };
        /**
         * ToolCall
         * @description One thing asked of the engine or the library, and who chose it.
         */
        ToolCall: {
            /** Created At */
            created_at: string;
            /**
             * Duration Ms
             * @default 0
             */
            duration_ms: number;
            error: components["schemas"]["Failure"] | null;
            /** Tool */
            tool: string;
            /**
             * Chosen By
             * @enum {string}
             */
            chosen_by: "player" | "model" | "tactics";
            /** Arguments */
            arguments: {
                [key: string]: unknown;
            };
            /** Result */
            result: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * Totals
         * @description Amounts by currency. Loot whose value is no number is counted in `unvalued`, and in nothing else.
         */
        Totals: {
            /** Fund */
            fund: {
                [key: string]: string;
            };
            /** Held */
            held: {
                [key: string]: string;
            };
            /** Claimed */
            claimed: {
                [key: string]: string;
            };
            /** Hidden */
            hidden: {
                [key: string]: string;
            };
            /** Unvalued */
            unvalued: number;
            /** Xp */
            xp: number;
        };
        /**
         * TradeRequest
         * @description One bargain at list prices, made whole or not at all. Each item's id goes with a number of pieces.
         */
        TradeRequest: {
            /**
             * Expected Version
             * @description With this, a character that has changed since is left alone.
             */
            expected_version?: number | null;
            /**
             * Buy
             * @default {}
             */
            buy?: {
                [key: string]: number;
            };
            /**
             * Sell
             * @description Equipment fetches half of its cost, and treasure its full value.
             * @default {}
             */
            sell?: {
                [key: string]: number;
            };
            /**
             * Pay
             * @description Copper spent on anything else, such as a bed or a bribe.
             * @default 0
             */
            pay?: number;
        };
        /**
         * Transform
         * @description Turns the target into the monster named as the `form`, until that form drops to 0 hit points.
         */
        Transform: {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            /** Transform */
            transform: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            /**
             * Max Cr
             * @description As in a filter. Without one, the target's own level or challenge rating.
             */
            max_cr?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Gaits
             * @description The level needed for a form that has each of these speeds.
             * @default {}
             */
            gaits?: {
                [key: string]: number;
            };
            /**
             * Keeps Mind
             * @default false
             */
            keeps_mind?: boolean;
            /** Lasts */
            lasts?: string | null;
        };
        /**
         * Tried
         * @description One roll, and the odds of every outcome and total. `odds_error` says why there are none.
         */
        Tried: {
            result: components["schemas"]["Resolution"];
            /**
             * Outcomes
             * @default {}
             */
            outcomes: {
                [key: string]: components["schemas"]["lanthorn__operations__systems__Chance"];
            };
            /**
             * Totals
             * @default {}
             */
            totals: {
                [key: string]: components["schemas"]["lanthorn__operations__systems__Chance"];
            };
            /** Odds Error */
            odds_error: string | null;
            /** Warnings */
            warnings: string[];
        };
        /**
         * Trigger
         * @description A power that fires at a moment, and costs nothing unless it says so.
         */
        "Trigger-Input": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Cost
             * @default free
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Input"] | components["schemas"]["SpellAttack-Input"] | components["schemas"]["Test-Input"] | components["schemas"]["Provided-Input"] | components["schemas"]["Chance-Input"] | components["schemas"]["Tally-Input"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Input"] | components["schemas"]["Zone-Input"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Input"] | null;
            /** At */
            at: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
        };
        /**
         * Trigger
         * @description A power that fires at a moment, and costs nothing unless it says so.
         */
        "Trigger-Output": {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Cost
             * @default free
             * @enum {string}
             */
            cost?: "action" | "attack" | "bonus_action" | "reaction" | "legendary" | "time" | "free";
            /**
             * Spend
             * @description A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any.
             */
            spend?: string | null;
            /**
             * Price
             * @description How much it spends. `{amount}` leaves that to the user.
             * @default 1
             */
            price?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Slot Levels
             * @description Its user names a `slot` level, up to this, though it spends none.
             * @default 0
             */
            slot_levels?: number;
            /**
             * Once Per Turn
             * @default false
             */
            once_per_turn?: boolean;
            /**
             * Range
             * @description Without a range or an area it affects the user.
             */
            range?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Targets
             * @description At most this many. Without a number it is one, or all who are in the area.
             */
            targets?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Repeat
             * @description A target may be named more than once, as for darts and rays.
             * @default false
             */
            repeat?: boolean;
            /**
             * Sight
             * @default false
             */
            sight?: boolean;
            /**
             * Point
             * @description It is aimed at an empty square, and affects the user.
             * @default false
             */
            point?: boolean;
            /**
             * Conjures
             * @description It puts something on the square aimed at, or beside its target. The range is to that square.
             * @default false
             */
            conjures?: boolean;
            /**
             * Needs Target
             * @description If not, it can be used with nobody named, and then has no target.
             * @default true
             */
            needs_target?: boolean;
            /**
             * Apart
             * @description The farthest that its targets can be from each other.
             */
            apart?: number | null;
            /**
             * Leaps
             * @description The range from its first target to each of the others.
             */
            leaps?: number | null;
            area?: components["schemas"]["Area"] | null;
            /**
             * Whose
             * @description Whom it reaches; for a trigger, to whom the moment must happen.
             */
            whose?: ("self" | "ally" | "foe" | "other" | "anyone") | null;
            only?: components["schemas"]["Filter"] | null;
            /** @description Others can be named, but it does nothing to them. */
            affects?: components["schemas"]["Filter"] | null;
            /**
             * Pool
             * @description It takes the targets with the fewest hit points, as far as this roll goes.
             */
            pool?: number | string | {
                [key: string]: number | string;
            } | null;
            /** Duration */
            duration?: string | null;
            /**
             * Concentration
             * @default false
             */
            concentration?: boolean;
            /**
             * Tags
             * @default []
             */
            tags?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Steps
             * @default []
             */
            steps?: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            /**
             * Options
             * @description Further steps, of which the user picks one set as the `form`.
             * @default {}
             */
            options?: {
                [key: string]: (components["schemas"]["Save-Output"] | components["schemas"]["SpellAttack-Output"] | components["schemas"]["Test-Output"] | components["schemas"]["Provided-Output"] | components["schemas"]["lanthorn__rules__dnd5e__vocabulary__effects__Chance-Output"] | components["schemas"]["Tally-Output"] | components["schemas"]["Decoy"] | components["schemas"]["Drift"] | components["schemas"]["Impose-Output"] | components["schemas"]["Zone-Output"] | components["schemas"]["Harm"] | components["schemas"]["Mend"] | components["schemas"]["Bolster"] | components["schemas"]["Cure"] | components["schemas"]["End"] | components["schemas"]["Dispel"] | components["schemas"]["Counter"] | components["schemas"]["Push"] | components["schemas"]["Teleport"] | components["schemas"]["Strikes"] | components["schemas"]["Gain"] | components["schemas"]["Act"] | components["schemas"]["Attempt"] | components["schemas"]["Restore"] | components["schemas"]["Recover"] | components["schemas"]["Transform"] | components["schemas"]["Become"] | components["schemas"]["Exhaust"] | components["schemas"]["Sway"] | components["schemas"]["Adjust"] | components["schemas"]["Rule"])[];
            };
            again?: components["schemas"]["Again-Output"] | null;
            /** At */
            at: ("initiative" | "turn-start" | "turn-end" | "moves" | "enters" | "casts" | "is-targeted" | "rests" | "ends" | "attacks" | "is-attacked" | "would-miss" | "would-hit" | "would-be-hit" | "hits" | "has-hit" | "is-hit" | "is-missed" | "has-attacked" | "would-fail" | "would-be-hurt" | "is-hurt" | "would-drop" | "fells" | "dies" | "heals" | "has-cast" | "would-die" | "decoy-is-hit")[];
            /**
             * Foils
             * @description It also fires when one of these spells targets the bearer.
             * @default []
             */
            foils?: string[];
            /**
             * Within
             * @description How near to the bearer the moment must happen, if it happens to someone else.
             */
            within?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Aim
             * @description Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other.
             * @default self
             * @enum {string}
             */
            aim?: "self" | "other";
            /**
             * Offered
             * @description The bearer may decline it. A reaction always may be.
             * @default false
             */
            offered?: boolean;
            /**
             * Habit
             * @description How the offer is answered for a player who has set nothing else.
             * @default ask
             * @enum {string}
             */
            habit?: "ask" | "always" | "never";
        };
        /**
         * TryRequest
         * @description A check in a system that need not be saved.
         */
        TryRequest: {
            /**
             * Modifier
             * @description What it adds: to the total, to a pool's dice, or to the number to roll under.
             */
            modifier?: number | null;
            /**
             * Target
             * @description The difficulty, or the successes needed. Without one it is the system's usual, if it has one.
             */
            target?: number | null;
            /**
             * Advantage
             * @default false
             */
            advantage?: boolean | ("advantage" | "disadvantage" | "normal");
            /**
             * Faces
             * @description Physical dice in the order rolled, or the values of cards. They are recorded as typed in.
             */
            faces?: number[] | null;
            system: components["schemas"]["Definition-Input"];
            /**
             * With Odds
             * @default true
             */
            with_odds?: boolean;
        };
        /**
         * TurnRequest
         * @description What the player types, the id of an offered action, or a whole move. The first of `character_ids` acts.
         */
        TurnRequest: {
            /** Input */
            input?: string | null;
            /**
             * Intent
             * @default do
             * @enum {string}
             */
            intent?: "do" | "say" | "ask";
            /** Action */
            action?: string | null;
            /** Move */
            move?: (components["schemas"]["Strike"] | components["schemas"]["Multiattack"] | components["schemas"]["Use"] | components["schemas"]["Cast"] | components["schemas"]["Walk"] | components["schemas"]["Stand"] | components["schemas"]["EndTurn"] | components["schemas"]["Check"] | components["schemas"]["DeathSave"] | components["schemas"]["Wait"] | components["schemas"]["EndEncounter"] | components["schemas"]["Hurt"] | components["schemas"]["Heal"] | components["schemas"]["SetCondition"] | components["schemas"]["Correct"] | components["schemas"]["Place"] | components["schemas"]["SetInitiative"] | components["schemas"]["Conceal"]) | null;
            /**
             * Character Ids
             * @default []
             */
            character_ids?: string[];
            /**
             * Share
             * @description Let the players read it. What a human game master types is otherwise private.
             * @default false
             */
            share?: boolean;
        };
        /**
         * Unarmored
         * @description Another way to work out armour class when no armour is worn.
         */
        Unarmored: {
            /**
             * Base
             * @default 10
             */
            base?: number;
            /**
             * Abilities
             * @default [
             *       "dex"
             *     ]
             */
            abilities?: ("str" | "dex" | "con" | "int" | "wis" | "cha")[];
            /**
             * With Shield
             * @default true
             */
            with_shield?: boolean;
        };
        /**
         * Undo
         * @description The last change to the campaign, which `POST /campaigns/{id}/undo` takes back. It began after `to_sequence`.
         */
        Undo: {
            /** What */
            what: string;
            /** To Sequence */
            to_sequence: number;
            /**
             * First Made At
             * @description The `last_event_sequence` that its own request was answered with.
             */
            first_made_at: number;
            /** Last Event Sequence */
            last_event_sequence: number;
        };
        /**
         * UndoRequest
         * @description How to go about an undo or a redo.
         */
        UndoRequest: {
            /**
             * Discard
             * @description Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`.
             * @default false
             */
            discard?: boolean;
            /** Expected Last Event Sequence */
            expected_last_event_sequence?: number | null;
        };
        /**
         * Upcast
         * @description How long a spell lasts from a higher slot. It needs no concentration if this says so.
         */
        Upcast: {
            /** Duration */
            duration: string;
            /**
             * Concentration
             * @default true
             */
            concentration?: boolean;
        };
        /**
         * Usage
         * @description What a turn cost. `own_ms` is the part of its time that was not spent waiting for the model.
         */
        Usage: {
            /**
             * Cost Usd
             * @description The sum for the `priced_calls`, or null if there are none.
             */
            cost_usd: number | null;
            /**
             * Priced Calls
             * @description How many of the calls had a known price. If that is not all of them, they cost more than `cost_usd` says.
             * @default 0
             */
            priced_calls: number;
            /** Model Calls */
            model_calls: number;
            /** Retries */
            retries: number;
            /** Prompt Tokens */
            prompt_tokens: number;
            /**
             * Cached Tokens
             * @default 0
             */
            cached_tokens: number;
            /** Completion Tokens */
            completion_tokens: number;
            /** Tokens Estimated */
            tokens_estimated: boolean;
            /** Model Ms */
            model_ms: number;
            /** Own Ms */
            own_ms: number;
        };
        /**
         * Use
         * @description A standard action such as `dash` or `grapple`, a feature, an item or a monster's action.
         */
        Use: {
            /** Actor */
            actor: string;
            /** Feature */
            feature: string;
            /**
             * Targets
             * @default []
             */
            targets?: string[];
            /** At */
            at?: [
                number,
                number
            ] | null;
            /** Form */
            form?: string | null;
            /** Amount */
            amount?: number | null;
            /** Slot */
            slot?: number | null;
            /**
             * Using
             * @default []
             */
            using?: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "use";
        };
        /**
         * Uses
         * @description A pool that powers spend. It has its effect's id unless given one, and a later pool replaces an earlier.
         */
        Uses: {
            /**
             * Count
             * @default 1
             */
            count?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Recharge
             * @default long
             */
            recharge?: ("turn" | "short" | "long" | "never") | number;
            /** Id */
            id?: string | null;
            /**
             * Name
             * @default
             */
            name?: string;
        };
        /**
         * Wait
         * @description Time passes outside a fight. A round is six seconds.
         */
        Wait: {
            /** Rounds */
            rounds: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "wait";
        };
        /**
         * Walk
         * @description Move to a square by the shortest path.
         */
        Walk: {
            /** Actor */
            actor: string;
            /** To */
            to: [
                number,
                number
            ];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            do: "move";
        };
        /**
         * Ward
         * @description Keeps conditions off the bearer when the guard admits their cause. Whoever imposes them is the other.
         */
        Ward: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /** Against */
            against: ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious")[];
        };
        /**
         * WeaponChange
         * @description Changes the weapons whose tags or ids its guard admits.
         */
        WeaponChange: {
            /**
             * When
             * @description All of these hold. Of an inner list, any one is enough.
             * @default []
             */
            when?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[][];
            /**
             * Unless
             * @default []
             */
            unless?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Named
             * @description The attack, spell or feature in play is one of these.
             * @default []
             */
            named?: string[];
            /**
             * After
             * @description This turn's Attack action included a weapon with one of these tags.
             * @default []
             */
            after?: (("str" | "dex" | "con" | "int" | "wis" | "cha") | ("acrobatics" | "animal-handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight-of-hand" | "stealth" | "survival") | ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | ("blinded" | "charmed" | "deafened" | "exhaustion" | "frightened" | "grappled" | "incapacitated" | "invisible" | "paralyzed" | "petrified" | "poisoned" | "prone" | "restrained" | "stunned" | "unconscious") | ("abjuration" | "conjuration" | "divination" | "enchantment" | "evocation" | "illusion" | "necromancy" | "transmutation") | ("armored" | "heavy-armor" | "shield" | "noisy-armor" | "untrained-armor" | "metal-armor" | "small") | ("attack" | "check" | "save" | "initiative" | "death" | "concentration" | "proficient" | "half-on-success" | "melee" | "ranged" | "long-range" | "opportunity" | "critical" | "advantage" | "disadvantage" | "knock-out" | "weapon" | "melee-weapon" | "ranged-weapon" | "unarmed" | "monk-weapon" | "one-handed" | "both-hands" | "off-hand" | "ammunition" | "finesse" | "heavy" | "light" | "loading" | "reach" | "thrown" | "two-handed" | "versatile" | "unwieldy" | "single-attack" | "magical" | "silvered" | "adamantine" | "spell" | "cantrip" | "harmful" | "disease" | "turning" | "short-rest" | "long-rest" | "hit-dice" | "curse" | "sparing" | "destroying" | "repeated" | "unseen") | ("close" | "threatened" | "ally-beside-other" | "sees-other" | "seen-by-other" | "other-is-source" | "other-is-foe" | "other-is-self" | "source-in-sight" | "this-weapon" | "own-turn" | "attack-action" | "in-fight" | "first-round" | "able" | "sunlight" | "shadow" | "clear-to-flee" | "other-sides-with-source" | "other-sees-truly" | "holds-nobody" | "first-attack" | "unhurried" | "follows-up"))[];
            /**
             * Charged
             * @description The bearer has come at least this far toward the other this turn.
             * @default 0
             */
            charged?: number;
            bearer?: components["schemas"]["Filter"] | null;
            other?: components["schemas"]["Filter"] | null;
            /**
             * Die
             * @description Replaces the damage dice, if it is better.
             */
            die?: number | string | {
                [key: string]: number | string;
            } | null;
            /**
             * Ability
             * @description Replaces the ability, if it is better.
             */
            ability?: ("str" | "dex" | "con" | "int" | "wis" | "cha") | "spellcasting" | null;
            /**
             * Bonus
             * @default 0
             */
            bonus?: number | string | {
                [key: string]: number | string;
            };
            /**
             * Magical
             * @default false
             */
            magical?: boolean;
        };
        /**
         * Wording
         * @description A house rule as it is written. One with no `effect` is text that the DM is given as a ruling.
         */
        Wording: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "one_time" | "scene" | "story" | "universe";
            /**
             * Scope Id
             * @description The scene or the story that it is for: the present one unless given. A story can be given by its name.
             */
            scope_id?: string | null;
            /** Target */
            target: string;
            /** Original */
            original: string;
            /** Override */
            override: string;
            /** Reason */
            reason?: string | null;
            /** Effect */
            effect?: (components["schemas"]["CheckBonus"] | components["schemas"]["Edge"] | components["schemas"]["OtherDice"] | components["schemas"]["MovedBands"] | components["schemas"]["MaximumCritical"] | components["schemas"]["QuickPotions"] | components["schemas"]["Flanking"] | components["schemas"]["RestLengths"]) | null;
        };
        /**
         * Tool
         * @description A generator, and the JSON Schemas of what it takes and gives.
         */
        Tool: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Can Be Canon */
            can_be_canon: boolean;
            /** Input Schema */
            input_schema: {
                [key: string]: unknown;
            };
            /** Output Schema */
            output_schema: {
                [key: string]: unknown;
            };
        };
        /**
         * ZoneShown
         * @description The squares of a lasting spell.
         */
        ZoneShown: {
            /** Name */
            name: string;
            /** Source */
            source: string | null;
            /** Terrain */
            terrain: ("difficult" | "obscured" | "dark" | "lit")[];
            /** Squares */
            squares: [
                number,
                number
            ][];
        };
        /**
         * Zone
         * @description Leaves an effect on the power's area. The user bears it, and its triggers and aura reach whoever is inside.
         */
        "Zone-Input": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            zone: components["schemas"]["Effect-Input"];
            /**
             * Radius
             * @description For a power with no area, how far it spreads from the square aimed at.
             * @default 0
             */
            radius?: number;
            /**
             * Beyond
             * @description How far past a wall it also reaches, on the side away from the user.
             * @default 0
             */
            beyond?: number;
            /** Lasts */
            lasts?: string | null;
        };
        /**
         * Zone
         * @description Leaves an effect on the power's area. The user bears it, and its triggers and aura reach whoever is inside.
         */
        "Zone-Output": {
            /**
             * To
             * @description `zone` is everyone inside the zone whose trigger this is.
             * @default target
             * @enum {string}
             */
            to?: "target" | "self" | "source" | "zone";
            zone: components["schemas"]["Effect-Output"];
            /**
             * Radius
             * @description For a power with no area, how far it spreads from the square aimed at.
             * @default 0
             */
            radius?: number;
            /**
             * Beyond
             * @description How far past a wall it also reaches, on the side away from the user.
             * @default 0
             */
            beyond?: number;
            /** Lasts */
            lasts?: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: string;
                    };
                };
            };
        };
    };
    list_campaigns: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                include_archived?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Campaign_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCampaign"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_campaign: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_authority: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthoritySettings"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_authority: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuthorityChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthoritySettings"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    fork_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ForkRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_invites: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invites"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_invite: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvite"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invite"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_invite: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                invite_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deleted"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    write_journal: {
        parameters: {
            query?: {
                /** @description The game master's, which needs `rpg.secrets.read`. The default is the players'. */
                secrets?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_session_zero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agreement"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_session_zero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionZeroChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agreement"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_sessions: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                include_archived?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Session_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_session: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSession"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_session: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_session: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_session: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_character_options: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterOptions"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search_catalog: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                query?: string;
                kind?: ("feature" | "trait" | "feat" | "spell" | "equipment" | "magic-item") | null;
                class_id?: string | null;
                level?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CatalogEntry_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_blueprint: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BlueprintQuery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlueprintPreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    quick_build: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QuickBuild"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Blueprint-Output"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    roll_scores: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RolledScores"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_drafts: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CharacterDraft_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_draft: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterDraft"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_draft: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                draft_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterDraft"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_draft: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                draft_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DraftChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterDraft"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_draft: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                draft_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_character: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CharacterChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_character_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_character_in_campaign: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_character_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CharacterChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_preparation: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preparable"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_preparation_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preparable"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    outfit: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OutfitRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    outfit_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OutfitRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    trade: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TradeRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    trade_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TradeRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    grant: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GrantRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Granted"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    grant_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GrantRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Granted"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    take_rest: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RestCall"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RestTaken"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_level_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LevelUpPreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_level_up_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LevelUpPreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    validate_level_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verdict"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    validate_level_up_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verdict"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    apply_level_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    apply_level_up_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_improvement: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Improvement"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_improvement_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Improvement"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_plan: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanQuery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanPreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_plan_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanQuery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanPreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_plan: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_plan_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_snapshots: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SnapshotSummary_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_snapshots_in_campaign: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SnapshotSummary_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_character_snapshot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                version: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterSnapshot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_character_snapshot_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                version: number;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterSnapshot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_restore: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restoration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RestorePreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_restore_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restoration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RestorePreview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restore_snapshot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restoration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restore_snapshot_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restoration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_characters: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CharacterSummary_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCharacter"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_characters_in_campaign: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CharacterSummary_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_hero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Recruit"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    copy_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    copy_character_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterFile"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_character_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                character_id: string;
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterFile"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_character: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": unknown;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    configure_client: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientConfiguration"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    take_over_from_client: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Takeover"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_table: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableState"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_encounter: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEncounter"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_move: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MoveRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    take_action: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActionRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    answer_question: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    move_npcs: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NpcMovesRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_preferences: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreferencesRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_paper_hero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPaperHero"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_paper_hero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                hero_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PaperHeroChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remove_paper_hero: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                hero_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_encounter: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEncounter"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Layout"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redraw_ground: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Ground"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    decline_rest: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    roll_at_the_table: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TableRoll"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_maps: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredMaps"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_map: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MapPicture"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_map: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                image_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_map: {
        parameters: {
            query?: {
                /** @description Delete a picture that a fight has used. If an undo brings that fight back, it has its grid and no picture. */
                even_if_used?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                image_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deleted"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_monsters: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                query?: string;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MonsterSummary_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_monster: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMonster"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Monster"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_monster: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                monster_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Monster"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_monster: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                monster_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MonsterChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Monster"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_monster: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                monster_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_choices: {
        parameters: {
            query: {
                actor_id: string;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Choices"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    preview_move: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_marks: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Marks"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_scopes: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Privilege_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_identity: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_media: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                status?: ("processing" | "ready" | "failed") | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MediaItem_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_media: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                    title?: string;
                };
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaItem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_media: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaItem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_media: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rename_media: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                item_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MediaChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaItem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_collections: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MediaCollection_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_collection: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCollection"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaCollection"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_collection: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                collection_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaCollection"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_collection: {
        parameters: {
            query?: {
                expected_version?: number | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                collection_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_collection: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                collection_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CollectionChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MediaCollection"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    look_up: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesQuestion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionLookup"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    look_up_in_campaign: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesQuestion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionLookup"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    open_passage: {
        parameters: {
            query?: {
                around?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
                snippet_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenPassage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    open_passage_in_campaign: {
        parameters: {
            query?: {
                around?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                snippet_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenPassage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_campaign_packs: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPacks"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_campaign_packs: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRulesPacks"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPacks"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_session_packs: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPacks"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    set_session_packs: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSessionPacks"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesPacks"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_memories: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                status?: "active" | "pending" | "inactive" | "any";
                /** @description Any of these. */
                id?: string[];
                kind?: ("place" | "npc" | "quest" | "scene" | "promise" | "clue" | "note" | "fact") | null;
                pinned?: boolean | null;
                secret?: boolean | null;
                session_id?: string | null;
                character_id?: string | null;
                npc_id?: string | null;
                location_id?: string | null;
                scene_id?: string | null;
                query?: string | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Memory_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revise_memory: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Revision"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rebuild_memories: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rebuilt"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_memory_operations: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MemoryOperation_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_recaps: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Recap_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_recap: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RecapRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Recap"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_recap: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
                recap_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecapChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Recap"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_previously: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Previously"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_model: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelSettings"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    choose_model: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelChoice"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelSettings"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_endpoint_models: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Endpoint"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_str_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    try_model: {
        parameters: {
            query?: {
                quick?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ModelChoice"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelTest"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    check_adventure: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdventureCheck"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_demo: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seeded"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_solo: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SoloGame"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seeded"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_adventure: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdventureInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adopt_adventure: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdventureInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_check: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ask_oracle: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OracleQuestion"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_dm_notes: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DmNotesView"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    follow_table: {
        parameters: {
            query?: {
                /** @description The one for a screen that all the players see, whoever asks. It has no foe's numbers, and no actions. */
                screen?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveTable"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retell_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                turn_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RetellRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditedTurn"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rewind: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RewindRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rewind"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_scene: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scene"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                turn_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditedTurn"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_turns: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                order?: "oldest" | "newest";
                include_failed?: boolean;
                include_abandoned?: boolean;
                /** @description Without it each turn's `audit` is empty, which spares a reader of the story every prompt. */
                include_audit?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AuditedTurn_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    take_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TurnRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditedTurn"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    edit_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                turn_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EditRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditedTurn"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    stop_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stopping"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undo_turn: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                turn_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UndoRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rewind"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undo_last_change: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UndoRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rewind"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redo: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UndoRequest"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rewind"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_roll: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RollRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rolled"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search_rules: {
        parameters: {
            query: {
                query: string;
                limit?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lookup"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_passage: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                snippet_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_adapters: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adapters"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_adapter: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                adapter_key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adapter"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_systems: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                include_builtin?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_GameSystem_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Definition-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSystem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                system_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSystem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                system_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                system_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SystemChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSystem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    copy_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                system_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Copying"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSystem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSystem"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_system: {
        parameters: {
            query?: {
                format?: "yaml" | "json";
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                system_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    try_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TryRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tried"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_rule_overrides: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                scope?: ("one_time" | "scene" | "story" | "universe") | null;
                scope_id?: string | null;
                active_only?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ListedRule_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_rule_override: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Wording"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRule"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_rule_override: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                override_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRule"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_rule_override: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                override_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_rule_override: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                override_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRule"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    copy_rule_overrides: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesToCopy"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_HouseRule_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_story: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Story"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_story: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewArc"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Story"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    end_story: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Story"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_system_in_play: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refresh_system: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_sheet: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                actor_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SheetForm"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    adjust_resource: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                actor_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResourceChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recover_resources: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Recovery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemInPlay"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_workbench_tools: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Tool_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generate_balance_encounter: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BalanceBrief"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BalanceResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generate_encounter: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EncounterBrief"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EncounterResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generate_loot_parcel: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ParcelBrief"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ParcelResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generate_npc: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NpcBrief"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NpcResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generate_shop: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ShopBrief"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_results: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                tool?: string | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SavedResult_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_result: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                result_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedResult"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_result: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                result_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_result: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                result_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResultChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResultRow"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_canon: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                result_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Canon"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    build_context: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ContextRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Context"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_events: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description The cursor: only events with a later sequence. */
                after?: number;
                event_type?: string[];
                source_type?: ("user" | "system" | "model" | "mcp" | "import")[];
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    record_events: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEvents"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Recorded"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_campaign_events: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description The cursor: only events with a later sequence. */
                after?: number;
                event_type?: string[];
                source_type?: ("user" | "system" | "model" | "mcp" | "import")[];
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_snapshot: {
        parameters: {
            query?: {
                /** @description The state just after this event. The default is the last of the session or campaign. */
                sequence?: number | null;
                /** @description Fold it from the log alone, with no cache or checkpoint. */
                rebuild?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_campaign_snapshot: {
        parameters: {
            query?: {
                /** @description The state just after this event. The default is the last of the session or campaign. */
                sequence?: number | null;
                /** @description Fold it from the log alone, with no cache or checkpoint. */
                rebuild?: boolean;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_loot: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                status?: ("hidden" | "party" | "claimed" | "sold") | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Loot_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_loot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLoot"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_ledger: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ledger"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_ledger: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_loot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                loot_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_loot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                loot_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LootChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    claim_loot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                loot_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sell_loot: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                loot_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Sale"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loot"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_gold: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Deposit"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Line"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    split_gold: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Split"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Line"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    award_xp: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Award"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Line"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_lore: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Words that must all be in the title or the body, or begin a word there. */
                query?: string;
                entry_type?: string | null;
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Lore_"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_lore: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Article"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lore"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_lore: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                lore_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_lore: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
                lore_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LoreChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lore"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_proposals: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Any of these. The default is all. */
                status?: ("pending" | "conflicted" | "applied" | "rejected")[];
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposalPage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_campaign_proposals: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Any of these. The default is all. */
                status?: ("pending" | "conflicted" | "applied" | "rejected")[];
            };
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposalPage"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_proposal: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
                proposal_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proposal"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    apply_proposal: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
                proposal_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Approval"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reviewed"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reject_proposal: {
        parameters: {
            query?: never;
            header?: {
                "idempotency-key"?: string | null;
            };
            path: {
                session_id: string;
                proposal_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Rejection"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reviewed"];
                };
            };
            /** @description A problem document */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}

"""The views, which are what users query. They hold no data, so a change to one needs no migration."""

from sqlalchemy import Connection, inspect

# Each need of each set by name. A rule for devices has a row for each feature that meets it.
_NEEDS = """
    SELECT set_id, position, coalesce(entry.name, extension.name, feature.name) AS need,
        CASE WHEN capability_id THEN 'capability' WHEN device_rule_id THEN 'opencl'
            WHEN stands_in THEN 'extension_for_earlier_versions' ELSE 'extension' END AS kind
    FROM need LEFT JOIN grammar_entry AS entry ON entry.id = capability_id
    LEFT JOIN extension ON extension.id = extension_id
    LEFT JOIN device_rule_choice AS choice ON choice.rule_id = device_rule_id AND feature_id NOT NULL
    LEFT JOIN opencl_feature AS feature ON feature.id = feature_id ORDER BY set_id, position, choice.id"""
# What each feature lets a module declare.
_GRANTS = """
    SELECT feature_id, trait.extension_id, coalesce(entry.name, extension.name, kind.name) AS granted
    FROM device_rule_choice AS choice JOIN device_rule_trait AS trait USING (rule_id)
    LEFT JOIN grammar_entry AS entry ON entry.id = entry_id
    LEFT JOIN extension ON extension.id = trait.extension_id
    LEFT JOIN grammar_kind AS kind ON kind.id = set_id
    WHERE rule_id NOT IN (SELECT rule_id FROM device_rule_trait
        WHERE trait NOT IN ('capability', 'spirv_extension', 'instruction_set'))"""
# What vendors' rules say, as the one-to-one tables that earlier releases had for it.
_VENDOR_PAIRS = """
    SELECT DISTINCT iif(entry_id, 'spirv_instructions', 'opencl_builtins'),
        iif(entry_id, 'The instruction', 'The OpenCL builtin') || ' that a vendor''s builtin implements.',
        'text', rule.builtin, NULL, iif(entry_id, 'Op', 'text'), coalesce(entry.name, builtin.name),
        entry.number, 'forward', path, rule.line
    FROM vendor_link JOIN vendor_rule AS rule ON rule.id = rule_id
    JOIN source_file ON source_file.id = rule.file_id
    LEFT JOIN builtin ON builtin.id = builtin_id LEFT JOIN grammar_entry AS entry ON entry.id = entry_id
    WHERE rule.id IN (SELECT min(id) FROM vendor_rule GROUP BY builtin, override)
    UNION ALL SELECT 'bindless_lanes', 'The lane of the size that a query becomes in bindless mode.',
        'text', builtin, NULL, 'number', detail, CAST(detail AS INTEGER), 'forward', path, line
    FROM vendor_rule AS rule JOIN source_file ON source_file.id = file_id
    JOIN vendor_step ON vendor_step.id = (SELECT max(id) FROM vendor_step WHERE rule_id = rule.id)
    WHERE mode = 'bindless' AND operation = 'lane'"""

VIEWS = {
    "mappings": """
        SELECT rule.id AS rule_id, rule.signature, rule.tree, direction, back_in, back AS comes_back_as,
            condition,
            (SELECT group_concat(name || '=' || value, ', ') FROM rule_variable WHERE rule_id = rule.id)
                AS variables,
            since AS opencl_version, extension AS opencl_extension, title AS chapter, section, mangled,
            (SELECT group_concat(name, ', ') FROM row_hook WHERE row_hook.row_id = table_row.id) AS hook,
            why, warning, path AS file, line
        FROM rule JOIN table_row ON table_row.id = row_id JOIN chapter ON chapter.id = chapter_id
        JOIN source_file ON source_file.id = file_id""",
    "overloads": """
        SELECT overload.id, name, (SELECT spelling FROM type WHERE type.id = result_id) AS result,
            (SELECT coalesce(group_concat(spelling, ', '), '') FROM overload_parameter
                JOIN type ON type.id = type_id WHERE overload_id = overload.id) AS parameters,
            symbol, pointer_width, rule_id, rule.tree, direction,
            since AS opencl_version, extension AS opencl_extension,
            path AS file, line, spirv_version, capabilities, extensions, extensions_for_earlier_versions,
            opencl_needs
        FROM overload JOIN builtin ON builtin.id = builtin_id JOIN rule ON rule.id = rule_id
        LEFT JOIN need_sets ON need_sets.id = need_set_id
        JOIN table_row ON table_row.id = row_id JOIN source_file ON source_file.id = file_id""",
    "need_sets": f"""
        SELECT id, spirv_version,
            group_concat(CASE kind WHEN 'capability' THEN choice END, ', ') AS capabilities,
            group_concat(CASE kind WHEN 'extension' THEN choice END, ', ') AS extensions,
            group_concat(CASE kind WHEN 'extension_for_earlier_versions' THEN choice END, ', ')
                AS extensions_for_earlier_versions,
            group_concat(CASE kind WHEN 'opencl' THEN choice END, ', ') AS opencl_needs
        FROM need_set LEFT JOIN (SELECT set_id, kind, group_concat(need, ' or ') AS choice FROM ({_NEEDS})
            GROUP BY set_id, position) ON set_id = id
        GROUP BY id""",
    "overload_needs": f"""
        SELECT overload.id AS overload_id, name, symbol, kind, need
        FROM ({_NEEDS}) JOIN overload ON need_set_id = set_id JOIN builtin ON builtin.id = builtin_id""",
    "opencl_features": f"""
        SELECT feature.name, feature.about, whole.name AS part_of,
            (SELECT group_concat(version, ', ') FROM feature_version WHERE feature_id = feature.id)
                AS core_in,
            (SELECT group_concat(granted, ', ') FROM ({_GRANTS}) WHERE feature_id = feature.id) AS allows,
            path AS file, feature.line
        FROM opencl_feature AS feature LEFT JOIN opencl_feature AS whole ON whole.id = feature.part_of_id
        JOIN source_file ON source_file.id = feature.file_id""",
    "kernel_extensions": f"""
        SELECT name, about,
            (SELECT group_concat(other.name, ', ') FROM extension_alias AS alias
                JOIN extension AS other ON other.id = alias_id WHERE alias.extension_id = extension.id)
                AS other_names,
            (SELECT group_concat(feature.name, ' or ') FROM ({_GRANTS}) AS granting
                JOIN opencl_feature AS feature ON feature.id = feature_id
                WHERE granting.extension_id = extension.id) AS offered_by,
            path AS file, line
        FROM kernel_extension JOIN extension ON extension.id = kernel_extension.extension_id
        JOIN source_file ON source_file.id = file_id""",
    "extension_entries": """
        SELECT extension.name AS extension, entry.id AS entry_id, kind.name AS kind, entry.name
        FROM (SELECT entry_id, extension_id FROM entry_extension
            UNION SELECT needing.entry_id, extension_id FROM entry_capability AS needing
            JOIN entry_extension ON entry_extension.entry_id = capability_id
            JOIN grammar_entry ON grammar_entry.id = needing.entry_id
            WHERE version IS NULL AND needing.entry_id NOT IN (SELECT entry_id FROM entry_extension))
        JOIN extension ON extension.id = extension_id JOIN grammar_entry AS entry ON entry.id = entry_id
        JOIN grammar_kind AS kind ON kind.id = kind_id""",
    "parameters": """
        SELECT overload_id, builtin.name, symbol, position, type.spelling AS type, type.kind,
            element.spelling AS element, type.length, type.address_space
        FROM overload_parameter JOIN overload ON overload.id = overload_id
        JOIN builtin ON builtin.id = builtin_id JOIN type ON type.id = type_id
        LEFT JOIN type AS element ON element.id = type.element_id""",
    "grammar": """
        SELECT entry.id, kind.name AS kind,
            CASE kind.name WHEN 'Op' THEN 'Op' || entry.name ELSE entry.name END AS name,
            number, entry.category, version AS spirv_version,
            (SELECT group_concat(name, ', ') FROM entry_alias WHERE entry_id = entry.id) AS aliases,
            (SELECT group_concat(coalesce(nullif(operand.name, ''), its_kind.name) || quantifier, ', ')
                FROM entry_operand AS operand JOIN grammar_kind AS its_kind ON its_kind.id = operand.kind_id
                WHERE entry_id = entry.id) AS operands,
            (SELECT group_concat(other.name, ', ') FROM entry_capability
                JOIN grammar_entry AS other ON other.id = capability_id
                WHERE entry_id = entry.id) AS capabilities,
            (SELECT group_concat(extension.name, ', ') FROM entry_extension
                JOIN extension ON extension.id = extension_id WHERE entry_id = entry.id) AS extensions,
            path AS file, line
        FROM grammar_entry AS entry JOIN grammar_kind AS kind ON kind.id = entry.kind_id
        JOIN source_file ON source_file.id = file_id""",
    "opcodes": """
        SELECT name, number, category, spirv_version, operands, capabilities, extensions
        FROM grammar WHERE kind = 'Op'""",
    "capabilities": """
        SELECT name, number, spirv_version, capabilities AS implies, extensions
        FROM grammar WHERE kind = 'Capability'""",
    "extensions": """
        SELECT extension.name AS extension, kind, grammar.name, number
        FROM extension JOIN entry_extension ON extension_id = extension.id
        JOIN grammar ON grammar.id = entry_id""",
    "rule_instructions": """
        SELECT DISTINCT rule_id, kind, grammar.name, grammar.number, spirv_version, capabilities, extensions
        FROM rule_term JOIN grammar ON grammar.id = entry_id WHERE role = 'instruction'""",
    "enum_maps": """
        SELECT value_map.name AS map, is_mask, map_value.name AS opencl_name,
            map_value.number AS opencl_number, grammar_kind.name AS kind, entry.name AS spirv_name,
            spirv_number, comes_back
        FROM value_map JOIN map_value ON map_id = value_map.id
        JOIN grammar_kind ON grammar_kind.id = value_map.kind_id
        LEFT JOIN grammar_entry AS entry ON entry.id = entry_id""",
    "correspondences": f"""
        SELECT name, about, key_kind, key, key_number, value_kind, value, value_number, direction,
            path AS file, pair.line
        FROM correspondence JOIN correspondence_pair AS pair ON correspondence_id = correspondence.id
        JOIN source_file ON source_file.id = file_id
        UNION ALL {_VENDOR_PAIRS}""",
    "lowerings": """
        SELECT rule.id, vendor.name AS vendor, rule.builtin, signature, tree, why, mode,
            first.name AS from_platform, after.name AS before_platform, override,
            (SELECT group_concat(name, ', ') FROM lowering_links
                WHERE lowering_id = rule.id AND kind = 'opencl') AS opencl_builtins,
            (SELECT group_concat(name, ', ') FROM lowering_links
                WHERE lowering_id = rule.id AND kind = 'spirv') AS spirv_instructions,
            (SELECT group_concat(name, ', ') FROM lowering_links
                WHERE lowering_id = rule.id AND kind = 'intrinsic') AS intrinsics,
            path AS file, line
        FROM vendor_rule AS rule JOIN vendor ON vendor.id = rule.vendor_id
        LEFT JOIN vendor_platform AS first ON first.id = from_id
        LEFT JOIN vendor_platform AS after ON after.id = before_id
        JOIN source_file ON source_file.id = file_id""",
    "lowering_links": """
        SELECT rule_id AS lowering_id, iif(entry_id, 'spirv', 'opencl') AS kind,
            coalesce('Op' || entry.name, builtin.name) AS name
        FROM vendor_link LEFT JOIN builtin ON builtin.id = builtin_id
        LEFT JOIN grammar_entry AS entry ON entry.id = entry_id
        UNION ALL SELECT rule_id, 'intrinsic', intrinsic_prefix || intrinsic.name
        FROM vendor_step JOIN vendor_intrinsic AS intrinsic ON intrinsic.id = intrinsic_id
        JOIN vendor ON vendor.id = intrinsic.vendor_id JOIN vendor_rule AS rule ON rule.id = rule_id
        WHERE operation = 'call' OR mode IS NOT 'bindless'""",
    "bindings": """
        SELECT binding.id, site,
            (SELECT name FROM binding_name WHERE binding_id = binding.id ORDER BY id) AS name,
            llvm, spirv, entry_id, kind.name AS kind, entry.name AS entry, entry.number, direction, effect,
            quiet, extension.name AS extension, path AS file, binding.line
        FROM llvm_binding AS binding JOIN source_file ON source_file.id = binding.file_id
        LEFT JOIN grammar_entry AS entry ON entry.id = entry_id
        LEFT JOIN grammar_kind AS kind ON kind.id = entry.kind_id
        LEFT JOIN extension ON extension.id = binding.extension_id""",
    "debug_operands": """
        SELECT debug_row.id AS row_id, debug_row.name AS describes, debug_node.kind AS node,
            (SELECT group_concat(role || ' ' || name, ', ') FROM debug_condition WHERE row_id = debug_row.id)
                AS conditions,
            grammar_kind.name AS instruction_set, entry.name AS instruction, entry.number, operand.position,
            operand.name AS operand, form,
            (SELECT group_concat(name, ', ') FROM debug_operand_field JOIN debug_field ON id = field_id
                WHERE operand_id = debug_operand.id) AS fields,
            path AS file, debug_row.line
        FROM debug_row JOIN debug_node ON debug_node.id = node_id
        JOIN debug_row_instruction AS paired ON paired.row_id = debug_row.id
        JOIN grammar_entry AS entry ON entry.id = paired.entry_id
        JOIN grammar_kind ON grammar_kind.id = entry.kind_id
        JOIN entry_operand AS operand ON operand.entry_id = entry.id
        JOIN debug_operand ON debug_operand.row_id = debug_row.id AND debug_operand.name = operand.name
        JOIN source_file ON source_file.id = debug_row.file_id""",
    "kept_imports": """
        SELECT names, extension AS opencl_extension, why, path AS file, line
        FROM kept_import JOIN source_file ON source_file.id = file_id""",
}


def create_views(connection: Connection) -> None:
    for name, select in VIEWS.items():
        connection.exec_driver_sql(f"CREATE VIEW {name} AS {select}")


def drop_views(connection: Connection) -> None:
    quote = connection.dialect.identifier_preparer.quote
    for name in inspect(connection).get_view_names():
        connection.exec_driver_sql(f"DROP VIEW {quote(name)}")

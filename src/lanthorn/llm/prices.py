"""What a model call costs, from the prices that are bundled with genai-prices."""

from lanthorn.llm.gateway import TokenUsage


def cost_at(base_url: str, model: str, usage: TokenUsage) -> float | None:
    """Return a call's cost in US dollars, or None if no price is known for this model at this endpoint."""
    import genai_prices

    counted = genai_prices.Usage(
        input_tokens=usage.prompt_tokens,
        cache_read_tokens=min(usage.cached_tokens, usage.prompt_tokens),
        output_tokens=usage.completion_tokens,
    )
    try:
        return float(genai_prices.calc_price(counted, model, provider_api_url=base_url).total_price)
    except LookupError:
        return None

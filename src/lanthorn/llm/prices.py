"""What a model call costs, from the prices that are bundled with genai-prices."""

from lanthorn.llm.gateway import TokenUsage


def listed_cost(
    model: str, usage: TokenUsage, *, provider: str | None = None, base_url: str | None = None
) -> float | None:
    """Return a call's cost in US dollars, or None if no price is known for the model from that provider or address.

    `provider` is the id that genai-prices gives it.
    """
    import genai_prices

    read = min(usage.cached_tokens, usage.prompt_tokens)
    counted = genai_prices.Usage(
        input_tokens=usage.prompt_tokens,
        cache_read_tokens=read,
        cache_write_tokens=min(usage.cache_write_tokens, usage.prompt_tokens - read),
        output_tokens=usage.completion_tokens,
    )
    try:
        if provider:
            return float(genai_prices.calc_price(counted, model, provider_id=provider).total_price)
        return float(genai_prices.calc_price(counted, model, provider_api_url=base_url).total_price)
    except LookupError:
        return None
